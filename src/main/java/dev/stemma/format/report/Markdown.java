package dev.stemma.format.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.front.matter.YamlFrontMatterBlock;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterNode;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * Reads a member in Markdown. The parser tells what is a heading, a quotation, code or a link.
 * Tables are left as lines, since its extension for them would hide a row's surplus cells.
 */
final class Markdown {
  private static final Parser PARSER =
      Parser.builder()
          .extensions(List.of(YamlFrontMatterExtension.create()))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .build();

  /** A line of a compact ledger, or the like. Any other within a paragraph is only wrapped. */
  private static final Pattern LABELLED = Pattern.compile("(?!SRC-)[A-Z][^:.|]{0,100}:( |$)");

  private static final Pattern BARE_SEPARATOR = Pattern.compile(":?-++:? *+\\|[-|: ]*+");

  private final List<String> source;
  private final int firstLine;
  private final BitSet omitted = new BitSet();
  private final BitSet continuing = new BitSet();
  private final Map<Integer, ReportFile.Line> headings = new HashMap<>();
  private final Map<Integer, List<Link>> links = new HashMap<>();
  private final Map<String, String> frontMatter = new HashMap<>();
  private final List<ReportFile.Citation> citations = new ArrayList<>();

  private Markdown(String text, int firstLine) {
    this.firstLine = firstLine;
    source = text.lines().toList();
  }

  static ReportFile read(String file, String text) {
    // The parser takes front matter only from the first line, so blank ones before it are cut.
    String body = text.stripLeading();
    var markdown =
        new Markdown(
            body,
            1 + StringUtils.countMatches(text.substring(0, text.length() - body.length()), '\n'));
    markdown.visit(PARSER.parse(body));
    List<ReportFile.Line> lines = markdown.lines();
    String title =
        lines.stream()
            .filter(line -> line.heading() == 1)
            .map(ReportFile.Line::text)
            .findFirst()
            .orElse(file);
    return new ReportFile(file, markdown.frontMatter, title, lines, markdown.citations);
  }

  private void visit(Node document) {
    Deque<Node> open = new ArrayDeque<>(List.of(document));
    while (!open.isEmpty()) {
      Node node = open.pop();
      if (node instanceof BlockQuote
          || node instanceof FencedCodeBlock
          || node instanceof YamlFrontMatterBlock) {
        node.getSourceSpans().forEach(span -> omitted.set(span.getLineIndex()));
      }
      if (node instanceof YamlFrontMatterNode field) {
        frontMatter.put(field.getKey(), String.join(" ", field.getValues()).strip());
      } else if (node instanceof Heading heading && !node.getSourceSpans().isEmpty()) {
        node.getSourceSpans().forEach(span -> omitted.set(span.getLineIndex()));
        headings.put(
            lineOf(node), new ReportFile.Line(0, heading.getLevel(), textOf(node).strip()));
      } else if (node instanceof Link link && node.getSourceSpans().size() == 1) {
        links.computeIfAbsent(lineOf(node), key -> new ArrayList<>()).add(link);
        if (Kinds.ID.matcher(textOf(link)).matches()) {
          citations.add(
              new ReportFile.Citation(
                  firstLine + lineOf(node), textOf(link), link.getDestination()));
        }
      }
      if (node instanceof Paragraph) {
        node.getSourceSpans().stream().skip(1).forEach(span -> continuing.set(span.getLineIndex()));
      }
      if (!(node instanceof BlockQuote)) {
        pushChildren(node, open);
      }
    }
  }

  private List<ReportFile.Line> lines() {
    List<ReportFile.Line> lines = new ArrayList<>();
    for (int index = 0; index < source.size(); index++) {
      ReportFile.Line heading = headings.get(index);
      String text = heading != null ? heading.text() : omitted.get(index) ? "" : plain(index);
      ReportFile.Line last =
          lines.isEmpty() || !continuing.get(index) ? null : lines.get(lines.size() - 1);
      // A table may do without its outer bars.
      boolean bareRow =
          heading == null
              && !text.startsWith("|")
              && text.contains("|")
              && ((last != null && last.isRow())
                  || (index + 1 < source.size()
                      && BARE_SEPARATOR.matcher(source.get(index + 1).strip()).matches()));
      if (bareRow) {
        lines.add(new ReportFile.Line(firstLine + index, 0, "| " + text));
      } else if (last != null
          && !last.isRow()
          && !last.text().startsWith("Label:")
          && !text.startsWith("|")
          && !LABELLED.matcher(text).lookingAt()) {
        lines.set(
            lines.size() - 1, new ReportFile.Line(last.number(), 0, last.text() + " " + text));
      } else if (!text.isEmpty()) {
        lines.add(
            new ReportFile.Line(firstLine + index, heading == null ? 0 : heading.heading(), text));
      }
    }
    return lines;
  }

  /** A line with each link reduced to its text. */
  private String plain(int index) {
    String line = source.get(index);
    var text = new StringBuilder();
    int copied = 0;
    for (Link link : links.getOrDefault(index, List.of())) {
      SourceSpan span = link.getSourceSpans().get(0);
      if (span.getColumnIndex() >= copied) {
        text.append(line, copied, span.getColumnIndex()).append(textOf(link).replace("|", "\\|"));
        copied = span.getColumnIndex() + span.getLength();
      }
    }
    return text.append(line, copied, line.length())
        .toString()
        .replace("`", "")
        .replace("**", "")
        .strip();
  }

  private static int lineOf(Node node) {
    return node.getSourceSpans().get(0).getLineIndex();
  }

  private static String textOf(Node parent) {
    var text = new StringBuilder();
    Deque<Node> open = new ArrayDeque<>(List.of(parent));
    while (!open.isEmpty()) {
      Node node = open.pop();
      text.append(
          node instanceof Text plain
              ? plain.getLiteral()
              : node instanceof Code code ? code.getLiteral() : "");
      pushChildren(node, open);
    }
    return text.toString();
  }

  private static void pushChildren(Node node, Deque<Node> open) {
    for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
      open.push(child);
    }
  }
}
