package dev.stemma.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.stemma.util.Dates;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One published import. Its id follows from what was imported; its key ties its nodes together.
 *
 * @param findingsOutdated whether its findings were made under an earlier {@link #METHOD}
 * @param asRecorded whether it is looked at without all that people have added to it
 */
public record Snapshot(
    String id,
    String name,
    @Nullable StoreName store,
    Outcome outcome,
    long records,
    long links,
    Counts findings,
    List<Document> documents,
    List<TableAccount> tables,
    List<Notice> notices,
    List<Skipped> skipped,
    List<String> rules,
    @Nullable String follows,
    @Nullable Changes changes,
    String family,
    Instant importedAt,
    Instant auditedAt,
    boolean findingsOutdated,
    @JsonIgnore SnapshotKey key,
    @JsonIgnore boolean asRecorded) {

  /**
   * The version of all that decides an answer: definitions, rules and readers. It counts in a
   * snapshot's id and in its stored summary, so raising it is all that a correction takes to reach
   * stored data. {@code MethodTest} fails if an answer changes and this does not.
   */
  public static final int METHOD = 4;

  /** What stands for a text that an export may not quote. */
  public static final String LEFT_OUT = "(text left out)";

  /** After a snapshot's name or id, it asks for every answer as recorded. */
  public static final String AS_RECORDED = "@recorded";

  /** Whether the audit found an error. */
  public enum Outcome {
    VALID,
    INVALID;

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  /** How many findings there are of each severity. */
  public record Counts(long error, long warning, long note) {
    public static Counts of(Collection<Severity> severities) {
      return new Counts(
          Collections.frequency(severities, Severity.ERROR),
          Collections.frequency(severities, Severity.WARNING),
          Collections.frequency(severities, Severity.NOTE));
    }

    public long atLeast(Severity severity) {
      return switch (severity) {
        case ERROR -> error;
        case WARNING -> error + warning;
        case NOTE -> error + warning + note;
      };
    }

    public Outcome outcome() {
      return error == 0 ? Outcome.VALID : Outcome.INVALID;
    }

    @Override
    public String toString() {
      return String.join(
          ", ",
          English.count(error, "error"),
          English.count(warning, "warning"),
          English.count(note, "note"));
    }
  }

  /** How many records differ from those of the snapshot whose id is {@code base}. */
  public record Changes(String base, long added, long removed, long changed) {
    public long total() {
      return added + removed + changed;
    }

    @Override
    public String toString() {
      return "%s added, %s removed, %s changed"
          .formatted(English.number(added), English.number(removed), English.number(changed));
    }
  }

  /**
   * An imported file.
   *
   * @param sha256 of its bytes as given
   * @param fingerprint of its content, if its format defines one
   */
  public record Document(String name, String format, String sha256, @Nullable String fingerprint) {}

  /**
   * Something worth telling that belongs to no record, such as a file that was passed over.
   *
   * @param about for a question whether records are one, their groups
   */
  public record Notice(
      String file,
      @Nullable Integer line,
      String message,
      Sort sort,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<List<Ref>> about) {
    public Notice {
      about = requireNonNullElse(about, List.of());
    }

    public Notice(String file, @Nullable Integer line, String message, Sort sort) {
      this(file, line, message, sort, List.of());
    }

    /** How much it bears on the result. */
    public enum Sort {
      REMARK,
      /** The file could be read in another way, with another result. */
      QUESTION,
      /** It looks like input, and was not read. An audit or a strict import fails for it. */
      UNREAD,
      /** Some links were inferred, as the user asked. */
      INFERRED;

      @Override
      public String toString() {
        return Enums.word(this);
      }
    }

    /** For what leaves nothing unread, and no doubt about what was read. */
    public static Notice remark(String file, @Nullable Integer line, String message) {
      return new Notice(file, line, message, Sort.REMARK);
    }

    /** Whether it should be read before trusting a result, least of all an empty one. */
    @JsonIgnore
    public boolean isCaveat() {
      return sort != Sort.REMARK;
    }

    private Caveat asCaveat() {
      return new Caveat(
          switch (sort) {
            case UNREAD -> Caveat.Sort.UNREAD;
            case INFERRED -> Caveat.Sort.INFERRED;
            case QUESTION, REMARK -> Caveat.Sort.QUESTION;
          },
          file + ": " + message);
    }
  }

  /** A check that could not run. */
  public record Skipped(String rule, String reason) {}

  /**
   * What to remember things about it by. Only an erasure changes it, and that adds a notice or
   * removes findings.
   */
  public record Edition(SnapshotKey key, int notices, Counts findings) {}

  /** What to tell whoever reads its findings, if they are outdated. */
  public @Nullable String outdatedWarning() {
    return findingsOutdated
        ? "An earlier release of Stemma made this snapshot's findings, and today's may find others."
            + " The summary, the workbench and the records' pages are worked out afresh. To renew"
            + " the findings too, import the files again as a new version."
        : null;
  }

  /** What reading its files left open. An answer has these, and what its decisions leave open. */
  public List<Caveat> openInReading() {
    return openInReading(group -> false);
  }

  /** Without a question about records on which it has been decided whether they are one. */
  public List<Caveat> openInReading(Predicate<List<Ref>> isDecided) {
    return notices.stream()
        .filter(
            notice ->
                notice.isCaveat()
                    && (notice.about().isEmpty() || !notice.about().stream().allMatch(isDecided)))
        .map(Notice::asCaveat)
        .toList();
  }

  public List<Notice> remarks() {
    return notices.stream().filter(notice -> !notice.isCaveat()).toList();
  }

  /**
   * Whether it was read from lists of references. Each is a record, and goes by its file's name.
   */
  public boolean hasPapers() {
    return tables.stream().anyMatch(TableAccount::entries);
  }

  /** Whether its files say who cites whom. */
  @JsonIgnore
  public boolean isNetwork() {
    return tables.stream().anyMatch(TableAccount::network);
  }

  /**
   * Without what its notices, its tables and the reasons for skipped checks quote of the files.
   * {@code names} replaces its own name, and those of its files.
   */
  public Snapshot quotingNothing(UnaryOperator<String> names) {
    return new Snapshot(
        id,
        names.apply(name),
        store,
        outcome,
        records,
        links,
        findings,
        documents.stream()
            .map(
                each ->
                    new Document(
                        names.apply(each.name()), each.format(), each.sha256(), each.fingerprint()))
            .toList(),
        List.of(),
        notices.stream()
            .map(
                notice ->
                    new Notice(names.apply(notice.file()), notice.line(), LEFT_OUT, notice.sort()))
            .toList(),
        skipped.stream().map(each -> new Skipped(each.rule(), LEFT_OUT)).toList(),
        rules,
        follows,
        changes,
        family,
        importedAt,
        auditedAt,
        findingsOutdated,
        key,
        asRecorded);
  }

  /** With no name, store or file but these, and no word on how it was read. */
  public Snapshot cutDown(String title, List<Document> some) {
    return new Snapshot(
        id,
        title,
        null,
        outcome,
        records,
        links,
        findings,
        some,
        List.of(),
        List.of(),
        quotingNothing(UnaryOperator.identity()).skipped,
        rules,
        null,
        null,
        family,
        importedAt,
        auditedAt,
        findingsOutdated,
        key,
        asRecorded);
  }

  public Snapshot viewed(boolean recorded) {
    return new Snapshot(
        id,
        name,
        store,
        outcome,
        records,
        links,
        findings,
        documents,
        tables,
        notices,
        skipped,
        rules,
        follows,
        changes,
        family,
        importedAt,
        auditedAt,
        findingsOutdated,
        key,
        recorded);
  }

  /** What to ask for to get it again, as it is looked at now. */
  public String handle() {
    return asRecorded ? id + AS_RECORDED : id;
  }

  /** Whether it was begun from nothing, so that all it has are edits. */
  @JsonIgnore
  public boolean isFromNothing() {
    return documents.isEmpty();
  }

  public Edition edition() {
    return new Edition(key, notices.size(), findings);
  }

  /** Where what people decide about it is kept: with its store, or else with itself. */
  public String scope() {
    return store == null ? key.value() : store.ledger();
  }

  /** Whether its store's ledger can keep anything of it. */
  public boolean isBound(Vocabulary vocabulary) {
    return store != null
        && vocabulary.kinds().stream().anyMatch(kind -> kind.has(Kind.Trait.IMMUTABLE));
  }

  public static String checkedName(String name) {
    if (name.isBlank() || name.length() > 200 || StringUtils.containsAny(name, '\r', '\n')) {
      throw Problem.badRequest("A snapshot's name must have 1 to 200 characters, on one line.");
    }
    return name;
  }

  /** Enough of the id to tell snapshots apart by eye. */
  public String shortId() {
    return id.substring(0, 12);
  }

  /** Only then do equal ids and subjects in the two mean the same. */
  public boolean sharesStoreWith(Snapshot other) {
    return store != null && store.equals(other.store);
  }

  /** What to call it in a sentence about another, which may have the same name. */
  public String nameBeside(Snapshot other) {
    return name.equals(other.name) ? "the version of " + Dates.minute(importedAt) : name;
  }
}
