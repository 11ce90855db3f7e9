@echo off
rem Piskvork lists no .js file, so it starts the brain through this one.
node "%~dp0pbrain.js"
