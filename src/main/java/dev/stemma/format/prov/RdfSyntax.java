package dev.stemma.format.prov;

import static java.util.stream.Collectors.joining;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.json.JsonOutline;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The ways of writing RDF. Telling them apart loads no parser, so other formats pay nothing for
 * them.
 */
enum RdfSyntax {
  /** TriG takes in Turtle. */
  TRIG("Turtle or TriG"),
  /** Likewise N-Triples. */
  N_QUADS("N-Triples or N-Quads"),
  RDF_XML("RDF/XML"),
  JSON_LD("JSON-LD");

  private static final Pattern DIRECTIVE =
      Pattern.compile("(?im)^[ \\t]*+(@?prefix\\s++[\\w.-]*+:\\s*+<|@?base\\s++<)");
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?m)^[ \\t]*+(<\\w[^>\\s]*:[^>\\s]*+>|_:[\\w.-]++)\\s*+(<[^>\\s]++>|a\\s|\\{)");
  private static final Pattern WHOLE_LINE =
      Pattern.compile("\\s*+(#.*|(<[^>\\s]++>|_:\\S++)\\s*+<.*\\.\\s*+(#.*)?)?");

  private final String title;

  RdfSyntax(String title) {
    this.title = title;
  }

  static Optional<RdfSyntax> of(CandidateFile candidate) {
    String start = candidate.start();
    JsonOutline.Head first = candidate.json().first();
    if (first.has("@context") || first.has("@graph") || first.has("@id")) {
      return Optional.of(JSON_LD);
    }
    if (start.stripLeading().matches("(?s)<(\\?xml|!|(\\w+:)?RDF\\s).*")) {
      return Optional.of(RDF_XML)
          .filter(
              xml ->
                  start.contains("/22-rdf-syntax-ns#")
                      && Pattern.compile("<(\\w+:)?RDF\\s").matcher(start).find());
    }
    // Prose may quote Turtle, but does not begin with it.
    String opening =
        start
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .limit(2)
            .collect(joining("\n"));
    if (!DIRECTIVE.matcher(opening).lookingAt() && !STATEMENT.matcher(opening).lookingAt()) {
      return Optional.empty();
    }
    boolean byLines =
        StringUtils.substringBeforeLast(start, "\n")
            .lines()
            .allMatch(line -> WHOLE_LINE.matcher(line).matches());
    return Optional.of(
        byLines && !FilenameUtils.isExtension(candidate.file().name(), "ttl", "trig")
            ? N_QUADS
            : TRIG);
  }

  @Override
  public String toString() {
    return title;
  }
}
