package dev.stemma.util;

import static java.util.Objects.requireNonNullElse;

/** The version in the jar's manifest. */
public final class StemmaVersion {
  private StemmaVersion() {}

  public static String current() {
    return requireNonNullElse(
        StemmaVersion.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }
}
