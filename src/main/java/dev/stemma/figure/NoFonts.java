package dev.stemma.figure;

import org.graphper.layout.FontSelector;

/**
 * Keeps the layout library from listing the machine's fonts, which fails on a server that has none.
 * It is given only sizes, and needs no font.
 */
public final class NoFonts implements FontSelector {
  @Override
  public String defaultFont() {
    return "none";
  }

  @Override
  public int order() {
    return Integer.MIN_VALUE;
  }

  @Override
  public boolean envSupport() {
    return true;
  }
}
