package dev.stemma.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.stemma.Stemma;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Publication;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.DoubtfulPairs;
import dev.stemma.store.SnapshotCache;
import dev.stemma.testing.Lists;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists of references and networks of citations. The larger network needs a heap of 4 GB. */
final class ListsTrial {
  private static final int LISTS = 100;
  private static final int PAPERS_EACH = 500;
  private static final int PAPERS = 25_000;
  private static final int WORKS = 100_000;
  private static final String OPENALEX = "https://openalex.org/W";

  private final Random random = new Random(1);
  private final List<String> words = Stream.generate(this::word).limit(3000).toList();
  private final List<String> surnames = Stream.generate(this::word).limit(8000).toList();

  private ListsTrial() {}

  static void run(int runs, Scorecard scorecard) {
    var trial = new ListsTrial();
    List<Publication> papers = Stream.generate(trial::paper).limit(PAPERS).toList();
    trial.timeImports(papers, runs, scorecard);
    trial.timeNetworks(scorecard);
  }

  private String word() {
    return random
        .ints(4 + random.nextInt(7), 'a', 'z' + 1)
        .mapToObj(Character::toString)
        .collect(joining());
  }

  /** Some words are far commoner than others, and many titles end alike. */
  private Publication paper() {
    String title =
        random
            .doubles(6 + random.nextInt(8))
            .mapToObj(draw -> words.get((int) (words.size() * Math.pow(draw, 4))))
            .collect(joining(" "));
    return new Publication(
        title + (random.nextBoolean() ? ": a randomised controlled trial" : ""),
        String.valueOf(2000 + random.nextInt(25)),
        List.of(surnames.get((int) (surnames.size() * Math.pow(random.nextDouble(), 2))) + " A"),
        Publication.Venue.UNKNOWN,
        List.of(),
        List.of());
  }

  private void timeImports(List<Publication> papers, int runs, Scorecard scorecard) {
    Map<String, byte[]> lists = new TreeMap<>();
    Set<String> links = new LinkedHashSet<>();
    for (int list = 0; list < LISTS; list++) {
      var text = new StringBuilder();
      for (int number : random.ints(0, PAPERS).distinct().limit(PAPERS_EACH).toArray()) {
        Publication paper = papers.get(number);
        String doi = "10.5555/" + number;
        List<String> authors =
            List.of(
                paper.firstAuthor(),
                surnames.get(number % 7919) + " B",
                surnames.get(number % 7001) + " C");
        text.append(
            Lists.ris(
                "TI " + paper.title(),
                "PY " + paper.year(),
                // Half of the entries must be joined by the rest of their evidence.
                random.nextBoolean() ? "DO " + doi : "JO Trials",
                "AU " + String.join("\n", authors),
                "AB " + paper.title().repeat(15)));
        links.add("Review " + list + "," + doi);
        authors.forEach(author -> links.add(doi + "," + author));
      }
      lists.put("Review " + list + ".ris", text.toString().getBytes(UTF_8));
      links.add("Overview,Review " + list);
    }
    Map<String, byte[]> linkList = Lists.files("links.csv", "from,to\n" + String.join("\n", links));
    double baseline = Double.MAX_VALUE;
    double importing = Double.MAX_VALUE;
    double suggesting = 0;
    for (int run = 0; run < runs; run++) {
      try (Stemma stemma = Stemma.throwAway()) {
        baseline = Math.min(baseline, Trial.seconds(() -> load(stemma, linkList)));
      }
      try (Stemma stemma = Stemma.throwAway()) {
        importing = Math.min(importing, Trial.seconds(() -> load(stemma, lists)));
        Snapshot snapshot = stemma.snapshots().all().get(0);
        SnapshotCache.emptyAll();
        suggesting =
            Math.max(
                suggesting, Trial.seconds(() -> DoubtfulPairs.open(stemma.support().of(snapshot))));
      }
    }
    scorecard.limit(
        "100 lists of 500 papers: import, audit and pairs",
        importing + suggesting,
        "a link list of as many links",
        baseline,
        baseline + 10);
    scorecard.limit(
        "their doubtful pairs, with nothing in memory", suggesting, "their import", importing, 5);
  }

  private void timeNetworks(Scorecard scorecard) {
    double small = timeNetwork(WORKS / 10);
    scorecard.growth("OpenAlex works with 30 references each", timeNetwork(WORKS), small, "works");
  }

  /** They cite each other, and three times as many works besides. */
  private double timeNetwork(int works) {
    var lines = new StringBuilder();
    for (int work = 1; work <= works; work++) {
      Publication paper = paper();
      lines
          .append(
              Json.write(
                  Map.of(
                      "id",
                      OPENALEX + work,
                      "doi",
                      "https://doi.org/10.5555/" + work,
                      "title",
                      paper.title(),
                      "publication_date",
                      paper.year() + "-01-01",
                      "authorships",
                      List.of(Map.of("author", Map.of("display_name", paper.firstAuthor()))),
                      "referenced_works",
                      random
                          .ints(1, 4 * works)
                          .distinct()
                          .limit(30)
                          .mapToObj(cited -> OPENALEX + cited)
                          .toList())))
          .append('\n');
    }
    Map<String, byte[]> file = Lists.files("works.jsonl", lines.toString());
    try (Stemma stemma = Stemma.throwAway()) {
      return Trial.seconds(() -> load(stemma, file));
    }
  }

  private static void load(Stemma stemma, Map<String, byte[]> files) {
    try (ImportTempFiles spool = Uploaded.spool(files)) {
      stemma
          .importer()
          .importSnapshot(new ImportFiles(spool), ImportOptions.DEFAULTS, Progress.SILENT);
    }
  }
}
