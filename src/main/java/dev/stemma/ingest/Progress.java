package dev.stemma.ingest;

import dev.stemma.util.Enums;

/** Told how far an import has come. It may throw, which abandons the import and stores nothing. */
public interface Progress {
  Progress SILENT = (phase, done, total) -> {};

  /** The stages of an import, in order. */
  enum Phase {
    READING,
    LOADING,
    AUDITING,
    PUBLISHING;

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  void report(Phase phase, long done, long total);
}
