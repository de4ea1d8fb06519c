package dev.stemma.format.table.bibliography;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.input.Timestamps;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.papers.Identifiers;
import dev.stemma.util.Json;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.mutable.MutableBoolean;

/** Reads the works of OpenAlex, Crossref and CSL-JSON, one at a time, however they are wrapped. */
final class JsonWorks {
  private static final Pattern OF_OPENALEX =
      Pattern.compile("\"id\"\\s*:\\s*\"https://openalex\\.org/W");
  private static final Pattern OPENALEX_FIELD =
      Pattern.compile("\"(referenced_works|publication_year|authorships)\"");

  /** Crossref's works are a form of CSL-JSON. */
  private static final Pattern CSL_FIELD =
      Pattern.compile(
          "\"(date-parts|container-title)\"\\s*:|\"message-type\"\\s*:\\s*\"work|\"doi-asserted-by\"");

  private static final Pattern TOTAL =
      Pattern.compile(
          "(?:\"meta\"\\s*:\\s*\\{\\s*\"count\"|\"total-results\")\\s*:\\s*(\\d{1,12})");
  private static final Set<String> WRAPPERS = Set.of("results", "items", "message");
  private static final Set<String> UNREAD =
      Set.of(
          "abstract_inverted_index",
          "concepts",
          "topics",
          "locations",
          "related_works",
          "counts_by_year",
          "mesh");

  private final List<Reference> entries = new ArrayList<>();

  /** Most works are cited several times. */
  private final Map<String, String> citedOnce = new HashMap<>();

  private JsonWorks() {}

  static boolean areIn(CandidateFile candidate) {
    String start = candidate.start();
    return CSL_FIELD.matcher(start).find()
        || (OF_OPENALEX.matcher(start).find() && OPENALEX_FIELD.matcher(start).find());
  }

  /** How many works the search found of which a file is one page. 0 if it does not say. */
  static long foundBySearch(CandidateFile candidate) {
    Matcher total = TOTAL.matcher(candidate.start());
    return total.find() ? Long.parseLong(total.group(1)) : 0;
  }

  static List<Reference> read(InputFile file) {
    var works = new JsonWorks();
    var errors = new InputErrors();
    JsonCursor.readLines(file, errors, works::visit);
    errors.refuseIfAny();
    return works.entries;
  }

  private void visit(JsonCursor cursor) throws IOException {
    if (cursor.isArray()) {
      cursor.forEachItem(this::visit);
    } else if (cursor.isObject()) {
      int line = cursor.place().line();
      ObjectNode work = Json.MAPPER.createObjectNode();
      var wraps = new MutableBoolean();
      cursor.forEachField(
          key -> {
            if (WRAPPERS.contains(key) && (cursor.isArray() || cursor.isObject())) {
              wraps.setTrue();
              visit(cursor);
            } else if (UNREAD.contains(key)) {
              cursor.skip();
            } else {
              work.set(key, cursor.value());
            }
          });
      if (wraps.isFalse()) {
        entries.add(
            work.path("id").asText().contains("openalex.org/")
                ? openAlex(work, line)
                : csl(work, line));
      }
    } else {
      cursor.skip();
    }
  }

  private Reference openAlex(JsonNode work, int line) {
    var draft = new Draft(line);
    draft.title = References.first(Stream.of(text(work, "/title"), text(work, "/display_name")));
    draft.authors =
        work.path("authorships")
            .valueStream()
            .map(
                each ->
                    References.first(
                        Stream.of(
                            text(each, "/author/display_name"), text(each, "/raw_author_name"))))
            .map(JsonWorks::surnameFirst)
            .toList();
    // OpenAlex writes the first of January where only the year is known.
    draft.date =
        References.first(
            Stream.of(
                Strings.CS.removeEnd(text(work, "/publication_date"), "-01-01"),
                text(work, "/publication_year")));
    draft.journal = text(work, "/primary_location/source/display_name");
    draft.volume = text(work, "/biblio/volume");
    draft.issue = text(work, "/biblio/issue");
    draft.firstPage = text(work, "/biblio/first_page");
    draft.lastPage = text(work, "/biblio/last_page");
    draft.ids.addAll(
        List.of(
            Identifiers.doi(text(work, "/doi")),
            Identifiers.pmid(text(work, "/ids/pmid")),
            Identifiers.of(text(work, "/id"))));
    draft.types.add(text(work, "/type"));
    // It says so of the notice of a retraction too.
    if (work.path("is_retracted").asBoolean() && !text(work, "/type").equals("retraction")) {
      draft.types.add("Retracted");
    }
    draft.deniesRetraction = work.has("is_retracted");
    draft.cited =
        once(
            work.path("referenced_works")
                .valueStream()
                .map(cited -> Identifiers.of(cited.asText())));
    return draft.finished();
  }

  private static String surnameFirst(String name) {
    return name.contains(" ") && !name.contains(",") && StringUtils.countMatches(name, ' ') < 5
        ? StringUtils.substringAfterLast(name, ' ')
            + ", "
            + StringUtils.substringBeforeLast(name, " ")
        : name;
  }

  private Reference csl(JsonNode work, int line) {
    var draft = new Draft(line);
    draft.title =
        Stream.of("/title", "/subtitle")
            .map(pointer -> text(work, pointer))
            .filter(part -> !part.isEmpty())
            .collect(joining(": "));
    draft.authors = work.path("author").valueStream().map(JsonWorks::nameOf).toList();
    draft.date =
        References.first(Stream.of("issued", "published").map(key -> dateOf(work.path(key))));
    draft.journal = text(work, "/container-title");
    draft.volume = text(work, "/volume");
    draft.issue = text(work, "/issue");
    draft.firstPage = text(work, "/page");
    draft.ids.add(
        References.first(
            Stream.concat(
                Stream.of(Identifiers.doi(text(work, "/DOI"))),
                Stream.concat(Stream.of(text(work, "/URL")), text(work, "/note").lines())
                    .map(Identifiers::leadingDoi))));
    draft.ids.add(
        References.first(
            Stream.of(
                Identifiers.pmid(text(work, "/PMID")),
                Identifiers.labelledPmid(text(work, "/note")))));
    draft.prose.addAll(List.of(text(work, "/abstract"), text(work, "/note")));
    draft.types.addAll(List.of(text(work, "/genre"), text(work, "/note")));
    updates(work.path("updated-by"), update -> "").forEach(draft.updates::add);
    // Some publishers have the retracted paper update itself, and it is then no notice.
    List<Update> ofOthers =
        updates(work.path("update-to"), update -> Identifiers.doi(text(update, "/DOI")))
            .filter(update -> !update.of().isEmpty())
            .toList();
    draft.updates.addAll(ofOthers);
    if (ofOthers.stream()
        .anyMatch(
            update ->
                update.nature() == Update.Nature.RETRACTION && !draft.ids.contains(update.of()))) {
      draft.types.add("Retraction of:");
    }
    draft.cited = once(work.path("reference").valueStream().map(JsonWorks::cited));
    return draft.finished();
  }

  private static Stream<Update> updates(JsonNode list, Function<JsonNode, String> of) {
    // A date may be a mere year, which is enough to tell that a reinstatement is outdated.
    String lastRetracted =
        list.valueStream()
            .filter(update -> text(update, "/type").equals("retraction"))
            .map(update -> dateOf(update.path("updated")))
            .max(Comparator.naturalOrder())
            .orElse("");
    return list.valueStream()
        .filter(
            update ->
                !text(update, "/type").equals("reinstatement")
                    || dateOf(update.path("updated")).compareTo(lastRetracted) >= 0)
        .flatMap(
            update ->
                Update.Nature.called(text(update, "/type"))
                    .map(
                        nature ->
                            new Update(
                                nature,
                                Optional.ofNullable(
                                        Timestamps.parse(dateOf(update.path("updated"))))
                                    .map(OffsetDateTime::toLocalDate)
                                    .orElse(null),
                                of.apply(update)))
                    .stream());
  }

  private static String nameOf(JsonNode author) {
    String family =
        (text(author, "/non-dropping-particle") + " " + text(author, "/family")).strip();
    return family.isEmpty()
        ? text(author, "/literal") + text(author, "/name")
        : Strings.CS.removeEnd(family + ", " + text(author, "/given"), ", ");
  }

  private static String dateOf(JsonNode date) {
    String iso =
        date.at("/date-parts/0")
            .valueStream()
            .takeWhile(part -> part.asInt() > 0)
            .map(part -> StringUtils.leftPad(part.asText(), 2, '0'))
            .collect(joining("-"));
    return iso.isEmpty()
        ? Identifiers.year(text(date, "/raw") + " " + text(date, "/literal"))
        : iso;
  }

  private static String cited(JsonNode reference) {
    return References.clean(
        References.first(
            Stream.of(
                Identifiers.doi(text(reference, "/DOI")),
                text(reference, "/unstructured"),
                Stream.of(
                        "author",
                        "year",
                        "article-title",
                        "volume-title",
                        "series-title",
                        "journal-title",
                        "volume",
                        "first-page")
                    .map(key -> text(reference, "/" + key))
                    .filter(part -> !part.isEmpty())
                    .collect(joining(", ")))));
  }

  private List<String> once(Stream<String> cited) {
    return cited
        .filter(id -> !id.isEmpty())
        .map(id -> citedOnce.computeIfAbsent(id, key -> key))
        .toList();
  }

  /** Crossref has a title in a list. */
  private static String text(JsonNode node, String pointer) {
    JsonNode value = node.at(pointer);
    return (value.isArray() ? value.path(0) : value).asText("");
  }
}
