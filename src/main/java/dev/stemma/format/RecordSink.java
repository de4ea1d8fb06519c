package dev.stemma.format;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.ReaderFinding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoredMapping;
import dev.stemma.model.TableAccount;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Receives what a format reads, while it reads. Links may name records that are yet to come. */
public interface RecordSink {

  void record(ParsedRecord record);

  /** A link that a file states apart from the record that it starts at, which may be missing. */
  void link(Kind kind, String id, Link link);

  /**
   * Says more of a missing record than its id. The target of a link needs no such call.
   *
   * @param supplied whether the snapshot has the file in which it belongs
   */
  void placeholder(Kind kind, String id, String title, boolean supplied);

  /** The same for an outside source. */
  void outsideSource(Kind kind, String id, String title, @Nullable String subject);

  /** What a document holds besides its records, in canonical JSON, and what rules read of that. */
  void envelope(InputDocument document, String envelope, Map<String, Object> fields);

  /** The rule must have a check for this format that is made {@code while reading}. */
  void finding(ReaderFinding finding);

  default void finding(String rule, Ref record, String message) {
    finding(new ReaderFinding(rule, record, message));
  }

  void notice(Snapshot.Notice notice);

  default void notice(InputFile file, String message) {
    notice(Snapshot.Notice.remark(file.name(), null, message));
  }

  /** The files lack what a rule reads. */
  void skipped(Snapshot.Skipped skipped);

  /**
   * How the files were read, if that took a mapping. It follows the notices, and comes before the
   * records.
   */
  void mapped(StoredMapping mapping, List<TableAccount> tables);
}
