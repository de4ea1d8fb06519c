package dev.stemma.format.table.bibliography;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.Publication;
import dev.stemma.papers.Identifiers;
import dev.stemma.papers.Registries;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** An entry while its reader fills it in, with texts as the file has them. */
final class Draft {
  /** Only with its colon or brackets: "Retracted eardrums in children" is about them. */
  private static final Pattern RETRACTED_TITLE =
      Pattern.compile(
          "(?i)^(<\\w+>)?\\W{0,2}retracted( article| paper| chapter| publication)?"
              + " ?[:\\])】](</\\w+>)?\\W*| ?[(\\[]retracted("
              + " (article|publication|in)\\b.*|[)\\]]\\.?$)");

  /** Whatever else has these words where a mark would stand is asked about. */
  private static final Pattern MAY_BE_MARKED =
      Pattern.compile(
          "(?i:^\\W{0,2}(withdrawn|retraction)"
              + " ?:|[(\\[](retracted|withdrawn)\\b)|^\\W{0,2}(RETRACTED|WITHDRAWN)\\b");

  private static final Pattern MENTIONS_RETRACTED = Pattern.compile("(?i)\\bretracted\\b");

  /** As a type of publication, or a line of a note. */
  private static final Pattern SAYS_RETRACTED =
      Pattern.compile(
          "(?im)(^|[;,]\\h*)(retracted( publication| article)?\\h*([;,.]|$)|retraction in:)");

  private static final Pattern SAYS_NOTICE =
      Pattern.compile(
          "(?im)(^|[;,]\\h*)retraction( of publication| notice)?\\h*([;,.]|$)|^retraction of:");
  private static final Pattern SAYS_CONCERN = Pattern.compile("(?im)^expression of concern in:");
  private static final Pattern INITIALS_LAST =
      Pattern.compile("(.+) (\\p{Lu}{1,3}\\.?|(?:\\p{Lu}\\.[ -]?){1,4})");
  private static final Pattern GROUP =
      Pattern.compile("(?i) (group|investigators|collaborat\\w+|consortium|team)$");

  final int line;
  String title = "";
  List<String> authors = List.of();
  String date = "";
  String journal = "";
  String volume = "";
  String issue = "";
  String firstPage = "";
  String lastPage = "";

  /** In the form that a paper goes by. Any may be empty. */
  final List<String> ids = new ArrayList<>(3);

  /** Its types of publication, and its notes. */
  final List<String> types = new ArrayList<>(2);

  /** Searched for registry ids, and not kept: an abstract is its publisher's. */
  final List<String> prose = new ArrayList<>(2);

  final List<Update> updates = new ArrayList<>(0);
  List<String> registered = List.of();
  List<String> cited = List.of();
  String study = "";
  String damage = "";
  boolean isVolume;

  /** Whether a field says that it is not retracted, which outranks its title. */
  boolean deniesRetraction;

  Draft(int line) {
    this.line = line;
  }

  static Reference unreadable(int line, String damage) {
    var draft = new Draft(line);
    draft.damage = damage;
    return draft.finished();
  }

  Reference finished() {
    String written = References.clean(title);
    String plain =
        StringUtils.defaultIfBlank(RETRACTED_TITLE.matcher(written).replaceFirst(""), written);
    boolean isNotice = says(SAYS_NOTICE);
    boolean marked = !plain.equals(written);
    if (updates.stream()
        .noneMatch(update -> update.of().isEmpty() && update.nature() != Update.Nature.CONCERN)) {
      if (says(SAYS_RETRACTED) || (marked && !isNotice && !deniesRetraction)) {
        updates.add(Update.undated(Update.Nature.RETRACTION));
      } else if (marked
          || (!isNotice && (MAY_BE_MARKED.matcher(written).find() || says(MENTIONS_RETRACTED)))) {
        updates.add(Update.undated(Update.Nature.UNCLEAR));
      }
    }
    if (says(SAYS_CONCERN)) {
      updates.add(Update.undated(Update.Nature.CONCERN));
    }
    List<String> names =
        authors.stream().map(References::clean).filter(name -> !name.isEmpty()).toList();
    var paper =
        new Publication(
            // A notice must not be taken for the paper whose title it bears.
            isNotice ? written : plain,
            Identifiers.year(date),
            names.stream().map(Draft::shortName).distinct().toList(),
            new Publication.Venue(
                References.clean(journal),
                volume.strip(),
                issue.strip(),
                (firstPage + (lastPage.isBlank() || firstPage.contains("-") ? "" : "-" + lastPage))
                    .strip()),
            Registries.idsIn(Stream.concat(Stream.of(written), prose.stream())),
            ids.stream().filter(id -> !id.isEmpty()).distinct().toList());
    return new Reference(
        line,
        written,
        paper,
        names,
        date.matches("\\d{4}(-\\d\\d){0,2}") ? date : paper.year(),
        registered,
        study,
        List.copyOf(updates),
        cited,
        isVolume,
        damage);
  }

  private boolean says(Pattern what) {
    return types.stream().anyMatch(type -> what.matcher(type).find());
  }

  /** "Yang Z", however a tool writes the name. Namesakes are not told apart. */
  private static String shortName(String author) {
    if (GROUP.matcher(author).find()) {
      return author;
    }
    Matcher initials = INITIALS_LAST.matcher(author);
    if (author.contains(",")) {
      return withInitial(
          StringUtils.substringBefore(author, ','), StringUtils.substringAfter(author, ','));
    }
    if (initials.matches()) {
      return withInitial(initials.group(1), initials.group(2));
    }
    // More words than that are the name of a group.
    return author.contains(" ") && StringUtils.countMatches(author, ' ') <= 2
        ? withInitial(StringUtils.substringAfterLast(author, ' '), author)
        : author;
  }

  private static String withInitial(String surname, String given) {
    return (surname.strip()
            + " "
            + given.strip().codePoints().limit(1).mapToObj(Character::toString).collect(joining()))
        .strip();
  }
}
