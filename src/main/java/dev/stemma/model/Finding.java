package dev.stemma.model;

import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one rule found about one record. It holds its records by value, and so outlives them.
 *
 * @param key the same in every snapshot where this record, unchanged, has this fault
 * @param related the other records involved; a page of them if {@code relatedTotal} is greater
 * @param path for a cycle, the start of one closed path, which has {@code pathTotal} records in all
 * @param place where the record stands in its file
 * @param triage the latest mark that someone has put on it
 * @param lapsed if it has none, the mark that it had before its record or its related records
 *     changed
 */
public record Finding(
    String key,
    String rule,
    Severity severity,
    Ref record,
    List<Ref> related,
    int relatedTotal,
    String message,
    List<Ref> path,
    int pathTotal,
    @Nullable SourceLocation place,
    @Nullable Triage triage,
    @Nullable Triage lapsed) {

  /** The rule that what is one subject's is not used for another. Every format shares it. */
  public static final String LEAK = "cross-subject-link";

  private static final PageRequest LISTED = PageRequest.first(1000);

  /** As it appears in a list of findings, where a ring of 100,000 records must not. */
  public Finding abridged() {
    return showing(LISTED);
  }

  /** A whole finding, cut down to a page of its related records and of its path. */
  public Finding showing(PageRequest pageRequest) {
    return new Finding(
        key,
        rule,
        severity,
        record,
        Page.of(related, pageRequest).items(),
        relatedTotal,
        message,
        Page.of(path, pageRequest).items(),
        pathTotal,
        place,
        triage,
        lapsed);
  }

  public Finding saying(String newMessage) {
    return new Finding(
        key,
        rule,
        severity,
        record,
        related,
        relatedTotal,
        newMessage,
        path,
        pathTotal,
        place,
        triage,
        lapsed);
  }

  public Finding asGraveAs(Severity other) {
    return new Finding(
        key,
        rule,
        other,
        record,
        related,
        relatedTotal,
        message,
        path,
        pathTotal,
        place,
        triage,
        lapsed);
  }

  public Finding marked(@Nullable Triage latest, @Nullable Triage earlier) {
    return new Finding(
        key,
        rule,
        severity,
        record,
        related,
        relatedTotal,
        message,
        path,
        pathTotal,
        place,
        latest,
        earlier);
  }
}
