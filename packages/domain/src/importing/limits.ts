export const maxImportRows = 50_000;
export const maxImportColumns = 256;

/** Of the file, and again of what a workbook unpacks to. */
export const maxImportMegabytes = 20;
export const maxImportBytes = maxImportMegabytes * 1024 * 1024;

/** The last row of an Excel sheet. */
export const lastSheetLine = 1_048_576;

/** An answer counts every row, but lists only this many of each outcome. */
export const maxListedRows = 5000;
