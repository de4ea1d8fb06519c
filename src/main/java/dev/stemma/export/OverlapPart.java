package dev.stemma.export;

import dev.stemma.util.Enums;

/** What can be exported of an overlap. */
public enum OverlapPart {
  /** The pairs as SVG. Unless it is said otherwise, the others are CSV. */
  HEATMAP,
  SUMMARY,
  PAIRS,
  /** Each member with each origin that it alone reaches. */
  UNIQUE,
  /** The area without each member. */
  WITHOUT,
  /** The citation matrix, in ccaR's layout. */
  MATRIX,
  /** The same as a workbook. */
  XLSX,
  /** The citation matrix as SVG. */
  DRAWN,
  /** The area for each outcome. */
  OUTCOMES,
  /** The same as SVG. */
  CHART,
  /** A paragraph of plain text. */
  METHODS;

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
