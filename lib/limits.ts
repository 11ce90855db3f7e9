/** The largest input of each kind. Anything past one of these is `too_large`. */
export const LIMITS = {
  bodyBytes: 4 * 1024 * 1024,
  boardSide: 100,
  searchedBoardSide: 32,
  sheetSide: 1024,
  exhaustiveSheetSide: 16,
  batchItems: 1000,
  caseCount: 1000,
  caseSize: 32,
} as const;
