/** Link lists, item sheets and citation matrices, as CSV, TSV or a workbook. */
package dev.stemma.format.spreadsheet;
