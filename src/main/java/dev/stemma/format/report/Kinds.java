package dev.stemma.format.report;

import static java.util.Objects.requireNonNull;

import dev.stemma.model.Kind;
import dev.stemma.model.NodeStyle;
import dev.stemma.model.Ref;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The kinds of record in an analysis set, and the ids that tell them. */
final class Kinds {
  static final Kind REPORT =
      Kind.of(
          "report",
          "Report",
          Kind.Role.PLAIN,
          new NodeStyle(NodeStyle.Shape.RECTANGLE, NodeStyle.Hue.PURPLE),
          Kind.Trait.CAPTIONED);
  static final Kind ROW = plain("row", "LedgerRow", NodeStyle.Shape.DIAMOND, NodeStyle.Hue.GREEN);
  static final Kind ROUTE =
      plain("route", "Route", NodeStyle.Shape.ROUND_RECTANGLE, NodeStyle.Hue.BLUE);
  static final Kind SOURCE =
      plain("source", "Source", NodeStyle.Shape.PENTAGON, NodeStyle.Hue.GREY);
  static final Kind CLAIM =
      Kind.of(
          "claim",
          "SystemClaim",
          Kind.Role.CONCLUSION,
          new NodeStyle(NodeStyle.Shape.HEXAGON, NodeStyle.Hue.PURPLE),
          Kind.Trait.STANDS_FOR_MEMBERS,
          Kind.Trait.COUNTS_ORIGINS);
  static final Kind FILE = Kind.outsideSource("file");

  private static final Map<String, Kind> BY_CODE =
      new TreeMap<>(
          Map.of(
              "CMP", plain("component", "Component", NodeStyle.Shape.RECTANGLE, NodeStyle.Hue.GREY),
              "OBJ",
                  plain(
                      "object", "OperativeObject", NodeStyle.Shape.RHOMBOID, NodeStyle.Hue.YELLOW),
              "RTE", ROUTE,
              "CLM", CLAIM,
              "ABS", plain("absence", "Absence", NodeStyle.Shape.VEE, NodeStyle.Hue.GREY),
              "BAP",
                  plain(
                      "authority_path",
                      "AuthorityPath",
                      NodeStyle.Shape.TAG,
                      NodeStyle.Hue.YELLOW)));

  static final List<Kind> ALL =
      Stream.concat(Stream.of(REPORT, ROW, SOURCE, FILE), BY_CODE.values().stream()).toList();

  static final Pattern ID =
      Pattern.compile(
          "(?<![\\w-])(?:(?:RT|MEM|EPI)-(?:CMP|OBJ|RTE|CLM|ABS|BAP)-(?:[a-z][a-z0-9]*+(?:-[a-z][a-z0-9]*+){0,2}|\\d++)|SRC-\\d++)(?!\\w)");

  private Kinds() {}

  private static Kind plain(String name, String label, NodeStyle.Shape shape, NodeStyle.Hue hue) {
    return Kind.of(name, label, Kind.Role.PLAIN, new NodeStyle(shape, hue));
  }

  static Kind of(String id) {
    return id.startsWith("SRC-")
        ? SOURCE
        : requireNonNull(BY_CODE.get(StringUtils.split(id, '-')[1]));
  }

  static Ref ref(String id) {
    return of(id).ref(id);
  }

  /** Distinct, in the order of the text. */
  static List<String> idsIn(String text) {
    return ID.matcher(text).results().map(MatchResult::group).distinct().toList();
  }

  /** The same without the sources, which a cell names only as evidence. */
  static List<String> recordsIn(String text) {
    return idsIn(text).stream().filter(id -> !of(id).equals(SOURCE)).toList();
  }
}
