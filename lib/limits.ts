/** The largest input of each kind. Anything past one of these is `too_large`. */
export const LIMITS = {
  bodyBytes: 4 * 1024 * 1024,
  /** Characters of a drawn board, or of JSON that is not strict. */
  looseText: 256 * 1024,
  /** Values in one request's JSON, or on a record's main line. The longest game has 30,000. */
  requestValues: 100_000,
  boardSide: 100,
  searchedBoardSide: 32,
  /** Steps to find the forbidden cells of one renju board. The hardest of the test data takes under 5,000. */
  foulSteps: 30_000_000,
  /** Characters of a certificate that one call writes. Past it there is none. */
  certificateText: 250_000_000,
  sheetSide: 1024,
  exhaustiveSheetSide: 16,
  batchItems: 1000,
  caseCount: 1000,
  caseSize: 32,
} as const;
