package dev.stemma.export;

import dev.stemma.util.TextUtils;

/** What can be exported of an overlap. */
public enum OverlapPart {
  /** The pairs as SVG. The others are CSV. */
  HEATMAP,
  SUMMARY,
  PAIRS,
  /** Each member with each origin that it alone reaches. */
  UNIQUE;

  public static OverlapPart parse(String word) {
    return TextUtils.constant(OverlapPart.class, "part of an overlap", word);
  }
}
