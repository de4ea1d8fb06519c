package dev.stemma.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.stemma.Stemma;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Publication;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.DoubtfulPair;
import dev.stemma.reviews.DoubtfulPairs;
import dev.stemma.store.SnapshotCache;
import dev.stemma.testing.Lists;
import dev.stemma.testing.Uploaded;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Lists of references: their import, and the pairs that are suggested among their papers. */
final class ListsTrial {
  private static final int LISTS = 100;
  private static final int PAPERS_EACH = 500;
  private static final int PAPERS = 25_000;

  private final Random random = new Random(1);
  private final List<String> words = Stream.generate(this::word).limit(3000).toList();
  private final List<String> surnames = Stream.generate(this::word).limit(8000).toList();

  private ListsTrial() {}

  static void run(int runs, Scorecard scorecard) {
    var trial = new ListsTrial();
    List<Publication> papers = Stream.generate(trial::paper).limit(PAPERS).toList();
    trial.timeImports(papers, runs, scorecard);
    trial.measureSuggestions(papers, scorecard);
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
        surnames.get((int) (surnames.size() * Math.pow(random.nextDouble(), 2))) + " A",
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
                "DO " + doi,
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
    scorecard.ratio(
        "100 lists of 500 papers: import and audit",
        importing,
        "a link list of as many links",
        baseline,
        1.5);
    scorecard.limit(
        "their doubtful pairs, with nothing in memory", suggesting, "their import", importing, 5);
  }

  private static void load(Stemma stemma, Map<String, byte[]> files) {
    try (ImportTempFiles spool = Uploaded.spool(files)) {
      stemma
          .importer()
          .importSnapshot(new ImportFiles(spool), ImportOptions.DEFAULTS, Progress.SILENT);
    }
  }

  /**
   * One paper in ten gets a copy with up to three changes, and one in a hundred a sequel, which is
   * no copy.
   */
  private void measureSuggestions(List<Publication> papers, Scorecard scorecard) {
    Map<Ref, Publication> all = new HashMap<>();
    for (int number = 0; number < papers.size(); number++) {
      Publication paper = papers.get(number);
      all.put(new Ref("paper", number + ""), paper);
      if (number % 10 == 0) {
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
          paper = changed(paper);
        }
        all.put(new Ref("copy", number + ""), paper);
      } else if (number % 100 == 1) {
        all.put(
            new Ref("sequel", "after " + number),
            new Publication(
                paper.title() + ", part 2",
                paper.year(),
                paper.firstAuthor(),
                List.of(),
                List.of()));
      }
    }
    List<DoubtfulPair> suggested = DoubtfulPairs.among(all);
    double right =
        suggested.stream().filter(pair -> pair.one().id().equals(pair.other().id())).count();
    scorecard.remark(
        "doubtful pairs among generated variants",
        String.format(
            Locale.ROOT,
            "precision %.3f, recall %.3f",
            right / suggested.size(),
            right / (papers.size() / 10.0)));
  }

  private Publication changed(Publication paper) {
    String title = paper.title();
    String year = paper.year();
    String author = paper.firstAuthor();
    int at = random.nextInt(title.length());
    switch (random.nextInt(10)) {
      case 0 -> title = title.toUpperCase(Locale.ROOT) + ".";
      case 1 -> title = title.substring(0, at) + "x" + title.substring(at + 1);
      case 2 -> title = StringUtils.substringBefore(title, ':');
      case 3 -> title = "[" + title + "] [German]";
      case 4 -> title = title.replaceFirst(" \\S+ ", " ");
      case 5 -> year = year.isEmpty() ? year : String.valueOf(Integer.parseInt(year) + 1);
      case 6 -> year = "";
      case 7 -> author = "van " + author;
      case 8 -> author = "The Trial Group";
      default -> author = "";
    }
    return new Publication(title, year, author, List.of(), List.of());
  }
}
