package dev.stemma.format.capabilitylab;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.view.Card;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.FormatPages;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.PageAddress;
import dev.stemma.format.view.PageView;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Statements;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Subjects;
import dev.stemma.util.Dates;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A subject's timeline of achievements and milestones, and each legend that is told over it. */
final class HistoryPages implements FormatPages {
  private static final String HISTORY = "history";
  private static final String LEGEND = "legend";
  private static final Set<DocumentType> SHOWN =
      Set.of(DocumentType.HISTORY, DocumentType.LEGEND_SET, DocumentType.LEGEND);

  static PageAddress legend(String id) {
    return new PageAddress(LEGEND, Map.of("id", id));
  }

  private static PageAddress history(String subject) {
    return new PageAddress(HISTORY, Map.of("subject", subject));
  }

  @Override
  public List<Tab> tabs(Snapshot snapshot) {
    return snapshot.documents().stream()
            .anyMatch(document -> SHOWN.contains(DocumentType.of(document.format())))
        ? List.of(new Tab(HISTORY, "History"))
        : List.of();
  }

  @Override
  public Optional<PageView> view(PageAddress address, PageRequest window, Lookup lookup) {
    return switch (address.name()) {
      case HISTORY -> Optional.of(timeline(address.parameters().get("subject"), window, lookup));
      case LEGEND ->
          Optional.of(
              telling(
                  Kinds.LEGEND.ref(address.parameters().getOrDefault("id", "")), window, lookup));
      default -> Optional.empty();
    };
  }

  private static PageView timeline(@Nullable String chosen, PageRequest window, Lookup lookup) {
    List<String> subjects =
        lookup.run("pages/subjects", Map.of()).stream()
            .map(row -> row.path("subject").asText())
            .toList();
    Subjects.requireAmong(chosen, subjects);
    String subject = requireNonNullElse(chosen, subjects.stream().findFirst().orElse(""));
    var opening = new Card();
    if (subjects.size() > 1) {
      opening.line(
          Stream.concat(
              Stream.of(Cell.of("This snapshot has records of several subjects:")),
              subjects.stream().map(each -> Cell.to(history(each), each))));
    }
    Page<HistoryEvent> events = HistoryEvent.of(subject, List.of(), window, lookup);
    var happened =
        new Section("What happened, and when it was recorded")
            .remark(
                events.total() > 0
                    ? ""
                    : "There is no achievement or milestone here. They come from a personal history"
                        + " file.")
            .cards(events.map(HistoryEvent::onTimeline).items());
    return new PageView(
        subject.isEmpty() ? "History" : "History of " + subject,
        HISTORY,
        opening,
        null,
        List.of(legends("Legends over it", subject, "", lookup), happened),
        events);
  }

  private static PageView telling(Ref legend, PageRequest window, Lookup lookup) {
    JsonNode body = lookup.body(legend);
    if (body.isMissingNode()) {
      throw Problem.notFound(
          "This snapshot has no legend "
              + UserText.quote(legend.id())
              + ". Its history lists those that it has.");
    }
    String subject = body.path("subject_ref").asText();
    Instant asOf = Times.of(body.path("as_of")).toInstant();
    var opening =
        new Card()
            .line(Cell.of(body.path("summary")))
            .line(
                LabRecordView.muted(
                    "Told by %s on %s, as of %s."
                        .formatted(
                            LabRecordView.mechanism(body.path("generator_ref")),
                            Dates.day(Times.of(body.path("generated_at")).toInstant()),
                            Dates.day(asOf))))
            .line(
                Cell.to(history(subject), "The history of " + subject),
                Cell.to(legend, "Lineage and shared origins"));
    List<JsonNode> citations =
        lookup.run("pages/citations", Map.of("record", lookup.keyOf(legend)));
    List<Ref> cited = citations.stream().map(Statements::ref).toList();
    List<Section> sections = entries(body, citations, HistoryEvent.among(cited, lookup));
    Page<HistoryEvent> leftOut = HistoryEvent.of(subject, cited, window, lookup);
    sections.add(
        new Section("What it leaves out")
            .remark(
                leftOut.total() > 0
                    ? ""
                    : "This snapshot has no other achievement or milestone of " + subject + ".")
            .cards(leftOut.map(event -> event.leftOutAsOf(asOf)).items()));
    sections.add(legends("Other legends", subject, legend.id(), lookup));
    return new PageView(body.path("title").asText(), HISTORY, opening, legend, sections, leftOut);
  }

  /** In their authored order. */
  private static List<Section> entries(
      JsonNode legend, List<JsonNode> citations, Map<Ref, HistoryEvent> events) {
    Map<Integer, List<Card>> cards =
        citations.stream()
            .collect(
                groupingBy(
                    citation -> citation.path("entry").asInt(),
                    mapping(
                        citation ->
                            Optional.ofNullable(events.get(Statements.ref(citation)))
                                .map(HistoryEvent::card)
                                .orElseGet(() -> new Card().line(HistoryEvent.named(citation))),
                        toList())));
    List<Section> sections = new ArrayList<>();
    for (JsonNode entry : legend.path("entries")) {
      List<Card> cited = cards.getOrDefault(sections.size() + 1, List.of());
      sections.add(
          new Section(entry.path("heading").asText())
              .remark(cited.isEmpty() ? "This entry cites nothing." : "")
              .text(entry.path("narrative").asText())
              .cards(cited));
    }
    return sections;
  }

  private static Section legends(String heading, String subject, String except, Lookup lookup) {
    var section = new Section(heading);
    lookup.run("pages/legends", Map.of("subject", subject)).stream()
        .filter(row -> !row.path("id").asText().equals(except))
        .forEach(
            row ->
                section
                    .remark(
                        "A legend is one telling of the history. They are listed by id, and none is"
                            + " the true one.")
                    .fact(
                        row.path("id").asText(),
                        Cell.to(legend(row.path("id").asText()), row.path("title").asText())));
    return section;
  }
}
