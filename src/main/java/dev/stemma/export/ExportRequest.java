package dev.stemma.export;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.model.Ref;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What to export.
 *
 * @param document for {@code canonical}, which one, if the snapshot has several
 * @param subject for {@code subset}, {@code brief} and {@code html}, whose records
 * @param claim for {@code subset}, the id of the claim to take with its support
 * @param record for {@code brief} and {@code html}, the one conclusion to report on
 * @param root for {@code sarif}, the folder of the snapshot's files within their repository
 * @param omitText whether to leave out all that people wrote freely
 * @param extras for a subject's report, what it is to have although that may speak of others
 * @param cover for a brief, what its author says
 */
public record ExportRequest(
    As as,
    @Nullable String document,
    @Nullable String subject,
    @Nullable String claim,
    @Nullable Ref record,
    @Nullable String root,
    boolean omitText,
    Set<Extra> extras,
    Cover cover) {
  /** The forms of export. */
  public enum As {
    BRIEF,
    CANONICAL,
    SUBSET,
    CSV,
    JSON,
    SARIF,
    HTML,
    PROV_JSON,
    LINK_LIST;

    private boolean isForReading() {
      return this == BRIEF || this == HTML;
    }

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  /** What a subject's report leaves out, unless the auditor asks for it. */
  public enum Extra {
    REASONS,
    FILE_NAMES;

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  /**
   * What the author of a brief says. Each part may be empty, and is one paragraph of a length that
   * fits.
   */
  public record Cover(String by, String scope, String comment) {
    public static final Cover NONE = new Cover("", "", "");

    public static Cover of(@Nullable String by, @Nullable String scope, @Nullable String comment) {
      return new Cover(
          fitting(by, "name", 80), fitting(scope, "scope", 160), fitting(comment, "comment", 600));
    }

    private static String fitting(@Nullable String typed, String what, int limit) {
      String text = StringUtils.normalizeSpace(requireNonNullElse(typed, ""));
      if (text.length() > limit) {
        throw Problem.badRequest(
            "A brief has room for a %s of %d characters, and this one has %s. Shorten it."
                .formatted(what, limit, English.number(text.length())));
      }
      return text;
    }
  }

  /** An option that was ignored could hand on more than the user meant to, so none is. */
  public ExportRequest {
    if (as == As.SUBSET
        ? (subject == null) == (claim == null)
        : claim != null || (subject != null && !as.isForReading())) {
      throw Problem.badRequest(
          "A subset is of either one subject or one claim, and a brief or a report may be on one"
              + " subject. No other export can be narrowed so.");
    }
    if (record != null && (!as.isForReading() || subject != null)) {
      throw Problem.badRequest(
          "Only a brief or a report can be on one conclusion, and it then takes no subject.");
    }
    if (!extras.isEmpty() && (!as.isForReading() || (subject == null && record == null))) {
      throw Problem.badRequest(
          "Only a report on a subject or a conclusion leaves out reasons and file names, so only it"
              + " can be asked to include them.");
    }
    if (!cover.equals(Cover.NONE) && as != As.BRIEF) {
      throw Problem.badRequest(
          "Only a brief has an author, a scope and a comment. Leave them out.");
    }
    if (root != null && as != As.SARIF) {
      throw Problem.badRequest(
          "Only SARIF names files by their place in a repository. Leave the root out.");
    }
    if (document != null && as != As.CANONICAL) {
      throw Problem.badRequest(
          "Only a canonical export is of one document. Leave the document out.");
    }
    if (omitText && (as == As.CANONICAL || as == As.SUBSET)) {
      throw Problem.badRequest(
          "Canonical records cannot lose their text: they would be other content under the same"
              + " ids. Export prov-json without text instead.");
    }
  }

  String inRepository(String file) {
    String folder =
        StringUtils.stripEnd(FilenameUtils.separatorsToUnix(requireNonNullElse(root, "")), "/")
            .replaceFirst("^\\.(/|$)", "");
    return folder.isEmpty() ? file : folder + "/" + file;
  }

  boolean isReportOnAPart() {
    return as.isForReading() && (subject != null || record != null);
  }
}
