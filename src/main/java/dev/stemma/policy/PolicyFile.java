package dev.stemma.policy;

import dev.stemma.model.Severity;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Reads a policy from YAML. Whatever it does not understand is refused, since it would not be
 * enforced.
 */
public final class PolicyFile {
  private static final String RULES = "rules";
  private static final String FORBIDDEN = "forbidden-sources";
  private static final String CEILING = "most-on-one-source";
  private static final String IGNORE = "ignore";
  private static final Pattern PERCENT = Pattern.compile("(100|\\d{1,2}(?:\\.\\d{1,4})?) ?%");

  private final String name;
  private final List<String> knownRules;

  public PolicyFile(String name, List<String> knownRules) {
    this.name = name;
    this.knownRules = knownRules;
  }

  public Policy read(String text) {
    Node root;
    try {
      root = new Yaml().compose(new StringReader(text));
    } catch (YAMLException e) {
      throw e instanceof MarkedYAMLException marked
          ? wrong(
              marked.getProblemMark().getLine() + 1,
              "This is not sound YAML: "
                  + marked.getProblem()
                  + ". A name that begins with * needs quotes.")
          : wrong(1, "This is not sound YAML.");
    }
    if (root == null) {
      throw wrong(
          1, "The policy is empty. Give `%s`, `%s` or `%s`.".formatted(RULES, FORBIDDEN, CEILING));
    }
    Map<String, NodeTuple> parts =
        entriesOf(root, List.of(RULES, FORBIDDEN, CEILING), "A policy has no part");
    Function<String, Optional<Node>> part =
        key -> Optional.ofNullable(parts.get(key)).map(NodeTuple::getValueNode);
    return new Policy(
        part.apply(RULES).map(this::rules).orElse(List.of()),
        part.apply(FORBIDDEN).map(this::forbidden).orElse(List.of()),
        part.apply(CEILING).map(this::ceiling));
  }

  private List<Policy.OfRule> rules(Node node) {
    List<String> words =
        Stream.concat(Stream.of(Severity.values()).map(Severity::toString), Stream.of(IGNORE))
            .toList();
    return entriesOf(node, knownRules, "There is no rule").entrySet().stream()
        .map(
            entry -> {
              String word = oneOf(entry.getValue().getValueNode(), words, "There is no severity");
              return new Policy.OfRule(
                  lineOf(entry.getValue().getKeyNode()),
                  entry.getKey(),
                  word.equals(IGNORE) ? null : Enums.parse(Severity.class, word));
            })
        .toList();
  }

  private List<Policy.Forbidden> forbidden(Node node) {
    if (!(node instanceof SequenceNode list)) {
      throw wrong(lineOf(node), "`" + FORBIDDEN + "` takes a list, with `- ` before each name.");
    }
    return list.getValue().stream()
        .map(item -> new Policy.Forbidden(lineOf(item), textOf(item)))
        .toList();
  }

  private Policy.Ceiling ceiling(Node node) {
    Matcher percent = PERCENT.matcher(textOf(node));
    if (!percent.matches()) {
      throw wrong(
          lineOf(node), "`" + CEILING + "` takes a share from 0% to 100%, with its percent sign.");
    }
    return new Policy.Ceiling(lineOf(node), new BigDecimal(percent.group(1)));
  }

  private Map<String, NodeTuple> entriesOf(Node node, List<String> keys, String ifUnknown) {
    if (!(node instanceof MappingNode mapping)) {
      throw wrong(lineOf(node), "Here a policy has lines of the form `name: value`.");
    }
    Map<String, NodeTuple> entries = new LinkedHashMap<>();
    for (NodeTuple entry : mapping.getValue()) {
      String key = oneOf(entry.getKeyNode(), keys, ifUnknown);
      if (entries.put(key, entry) != null) {
        throw wrong(lineOf(entry.getKeyNode()), "`" + key + "` is given twice. Keep one.");
      }
    }
    return entries;
  }

  private String oneOf(Node node, List<String> words, String ifUnknown) {
    String word = textOf(node);
    if (!words.contains(word)) {
      throw wrong(
          lineOf(node),
          "%s %s. %s".formatted(ifUnknown, UserText.quote(word), Typos.advice(word, words)));
    }
    return word;
  }

  private String textOf(Node node) {
    if (node instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
      return scalar.getValue().strip();
    }
    throw wrong(
        lineOf(node), "A name or a word is missing here. Put one that has a colon in quotes.");
  }

  private static int lineOf(Node node) {
    return node.getStartMark().getLine() + 1;
  }

  private Problem wrong(int line, String message) {
    return Problem.badRequest(name + ":" + line + ": " + message);
  }
}
