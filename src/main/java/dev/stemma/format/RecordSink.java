package dev.stemma.format;

import dev.stemma.model.StatedRecord;
import java.util.Map;

/** Receives what a format reads, while it reads. Links may name records that are yet to come. */
public interface RecordSink {
  RecordSink NOWHERE =
      new RecordSink() {
        @Override
        public void record(StatedRecord record) {}

        @Override
        public void envelope(InputDocument document, String envelope, Map<String, Object> fields) {}
      };

  void record(StatedRecord record);

  /** What a document holds besides its records, in canonical JSON, and what rules read of that. */
  void envelope(InputDocument document, String envelope, Map<String, Object> fields);
}
