package dev.stemma.figure;

import dev.stemma.util.TextUtils;

/** What a record's figure is of. */
public enum FigureView {
  LINEAGE,
  SUPPORT,
  OVERLAP;

  public static FigureView parse(String word) {
    return TextUtils.constant(FigureView.class, "view", word);
  }
}
