package dev.stemma.format;

import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.ReaderFinding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoredMapping;
import dev.stemma.model.TableAccount;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For reading without keeping anything: to find input errors, or to say how much there is. */
public final class CountingSink implements RecordSink {
  private long records;
  private long links;

  public long records() {
    return records;
  }

  public long links() {
    return links;
  }

  @Override
  public void record(ParsedRecord record) {
    records++;
    links += record.links().size();
  }

  @Override
  public void link(Kind kind, String id, Link link) {
    links++;
  }

  @Override
  public void placeholder(Kind kind, String id, String title, boolean supplied) {}

  @Override
  public void outsideSource(Kind kind, String id, String title, @Nullable String subject) {}

  @Override
  public void envelope(InputDocument document, String envelope, Map<String, Object> fields) {}

  @Override
  public void finding(ReaderFinding finding) {}

  @Override
  public void notice(Snapshot.Notice notice) {}

  @Override
  public void skipped(Snapshot.Skipped skipped) {}

  @Override
  public void mapped(StoredMapping mapping, List<TableAccount> tables) {}
}
