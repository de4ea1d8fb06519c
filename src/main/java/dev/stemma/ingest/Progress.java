package dev.stemma.ingest;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;

/** Told how far an import has come. It may throw, which abandons the import and stores nothing. */
public interface Progress {
  Progress SILENT = (phase, done, total) -> {};

  /** The stages of an import, in order. */
  enum Phase {
    READING,
    LOADING,
    AUDITING,
    PUBLISHING;

    @JsonValue
    @Override
    public String toString() {
      return TextUtils.of(this);
    }
  }

  void report(Phase phase, long done, long total);
}
