package dev.stemma.policy;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.Bearing;
import dev.stemma.model.Finding;
import dev.stemma.model.LinkType;
import dev.stemma.support.Noun;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.SupportGraph;
import dev.stemma.support.Tally;
import dev.stemma.util.English;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** What became of one line of a policy. */
public record PolicyCheck(int line, boolean passed, String message) {
  private static final int NAMED = 3;

  /**
   * Of {@code all} findings, those that no baseline knows are {@code fresh}. These have the
   * policy's severities, and those that are {@code failing} fail the audit.
   */
  public static List<PolicyCheck> of(
      Policy policy,
      SnapshotAnalysis analysis,
      List<String> rulesRun,
      List<Finding> all,
      List<Finding> fresh,
      Predicate<Finding> failing) {
    return Stream.of(
            policy.rules().stream()
                .map(
                    rule ->
                        rulesRun.contains(rule.rule())
                            ? of(rule, all, fresh, failing)
                            : new PolicyCheck(
                                rule.line(),
                                true,
                                "`%s` is not checked in such files.".formatted(rule.rule()))),
            policy.forbidden().stream().map(source -> of(source, analysis.graph())),
            policy.ceiling().stream().map(ceiling -> of(ceiling, analysis)))
        .flatMap(some -> some)
        .sorted(Comparator.comparingInt(PolicyCheck::line))
        .toList();
  }

  private static PolicyCheck of(
      Policy.OfRule rule, List<Finding> all, List<Finding> fresh, Predicate<Finding> failing) {
    Predicate<Finding> isOwn = finding -> finding.rule().equals(rule.rule());
    List<Finding> own = fresh.stream().filter(isOwn).toList();
    long known = all.stream().filter(isOwn).count() - own.size();
    return new PolicyCheck(
        rule.line(),
        own.stream().noneMatch(failing),
        rule.severity() == null
            ? "`%s` is ignored.".formatted(rule.rule())
            : "`%s` found %s%s."
                .formatted(
                    rule.rule(),
                    English.count(own.size(), rule.severity().toString()),
                    known == 0 ? "" : ", besides " + English.number(known) + " in the baseline"));
  }

  /** By any link of lineage, so also by usage or as contradiction: nothing may rest on it. */
  private static PolicyCheck of(Policy.Forbidden source, SupportGraph graph) {
    String name = UserText.quote(source.name());
    Pattern pattern = patternOf(source.name());
    List<Integer> meant =
        IntStream.range(0, graph.size())
            .filter(
                node ->
                    graph.ref(node).typed().equals(source.name())
                        || Stream.of(graph.ref(node).id(), graph.node(node).name())
                            .anyMatch(
                                each ->
                                    pattern.matcher(FilenameUtils.separatorsToUnix(each)).find()))
            .boxed()
            .toList();
    if (meant.isEmpty()) {
      List<String> ids =
          IntStream.range(0, graph.size()).mapToObj(node -> graph.ref(node).id()).sorted().toList();
      return new PolicyCheck(
          source.line(),
          true,
          "Nothing here is called "
              + name
              + "."
              + Typos.closest(source.name(), ids)
                  .map(near -> " The nearest is " + UserText.quote(near) + ".")
                  .orElse(""));
    }
    var resting = new BitSet();
    Deque<Integer> open = new ArrayDeque<>(meant);
    while (!open.isEmpty()) {
      graph
          .edgesTo(open.pop())
          .filter(edge -> edge.has(LinkType.Trait.LINEAGE) && edge.side() != Bearing.NOT_RELEVANT)
          .forEach(
              edge -> {
                if (!resting.get(edge.from())) {
                  resting.set(edge.from());
                  open.push(edge.from());
                }
              });
    }
    List<Integer> conclusions =
        resting.stream().filter(graph.conclusions()::containsKey).boxed().toList();
    List<Integer> told = conclusions.isEmpty() ? resting.stream().boxed().toList() : conclusions;
    List<String> names =
        told.stream()
            .map(node -> UserText.named(graph.headingOf(graph.ref(node))))
            .distinct()
            .sorted()
            .toList();
    return new PolicyCheck(
        source.line(),
        told.isEmpty(),
        told.isEmpty()
            ? "Nothing rests on " + name + "."
            : "%s %s on %s: %s."
                .formatted(
                    conclusions.isEmpty()
                        ? English.count(told.size(), "record")
                        : Noun.of(told.stream().map(node -> graph.node(node).kind()))
                            .counted(told.size()),
                    told.size() == 1 ? "rests" : "rest",
                    name,
                    English.some(names, NAMED)));
  }

  /**
   * A file is still that file under a longer path or with a fragment, and a folder is all that is
   * in it.
   */
  private static Pattern patternOf(String name) {
    String path =
        StringUtils.strip(Strings.CS.removeStart(FilenameUtils.separatorsToUnix(name), "./"), "/");
    return Pattern.compile(
        Stream.of(path.split("\\*", -1))
            .map(Pattern::quote)
            .collect(joining(".*", "(^|/)", "($|[/#?])")),
        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  private static PolicyCheck of(Policy.Ceiling ceiling, SnapshotAnalysis analysis) {
    StandingConclusions standing = StandingConclusions.byClaim(analysis);
    Tally tally = standing.tally();
    if (tally.conclusions() == 0) {
      return new PolicyCheck(
          ceiling.line(),
          false,
          "No supported conclusion is recorded, so there is no share to check.");
    }
    boolean isWithin =
        BigDecimal.valueOf(100L * tally.oneSource())
                .compareTo(ceiling.percent().multiply(BigDecimal.valueOf(tally.conclusions())))
            <= 0;
    return new PolicyCheck(
        ceiling.line(),
        isWithin,
        "%s of %s %s on a single source, which is %s %s%%."
            .formatted(
                English.number(tally.oneSource()),
                standing.noun().counted(tally.conclusions()),
                tally.oneSource() == 1 ? "depends" : "depend",
                isWithin ? "within" : "more than",
                ceiling.percent().toPlainString()));
  }
}
