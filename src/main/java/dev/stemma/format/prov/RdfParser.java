package dev.stemma.format.prov;

import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import no.hasmac.jsonld.JsonLdError;
import no.hasmac.jsonld.JsonLdErrorCode;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.rio.RDFParseException;
import org.eclipse.rdf4j.rio.RDFParser;
import org.eclipse.rdf4j.rio.helpers.AbstractRDFHandler;
import org.eclipse.rdf4j.rio.helpers.BasicParserSettings;
import org.eclipse.rdf4j.rio.helpers.XMLParserSettings;
import org.eclipse.rdf4j.rio.jsonld.JSONLDParser;
import org.eclipse.rdf4j.rio.jsonld.JSONLDSettings;
import org.eclipse.rdf4j.rio.nquads.NQuadsParser;
import org.eclipse.rdf4j.rio.rdfxml.RDFXMLParser;
import org.eclipse.rdf4j.rio.trig.TriGParser;

/** Parses RDF into what each graph says of each resource. Nothing is ever fetched. */
final class RdfParser extends AbstractRDFHandler {
  private final InputFile file;
  private final Map<Optional<Resource>, Map<Resource, Described>> graphs = new LinkedHashMap<>();
  private final Map<String, String> prefixes = new HashMap<>();
  private int line = 1;

  /** {@code line} is that of the first statement about it. */
  record Described(int line, List<Statement> statements) {}

  /**
   * {@code graphs} has the default graph under an empty key. {@code undefined} are terms of PROV
   * that JSON-LD uses as keys, and that came to nothing.
   */
  record Parsed(
      Map<Optional<Resource>, Map<Resource, Described>> graphs,
      Map<String, String> prefixes,
      Set<String> undefined) {}

  private RdfParser(InputFile file) {
    this.file = file;
  }

  static Parsed parse(InputFile file, RdfSyntax syntax, InputErrors errors) {
    var handler = new RdfParser(file);
    Set<String> undefined = new TreeSet<>();
    if (syntax == RdfSyntax.JSON_LD) {
      // The library would drop such a key, and all after the first JSON value, without a word.
      JsonCursor.read(file, errors, cursor -> noteTerms(cursor, undefined));
      errors.refuseIfAny();
    }
    List<String> remote = new ArrayList<>();
    RDFParser parser =
        parserFor(syntax, remote)
            .setRDFHandler(handler)
            .setParseLocationListener((line, column) -> handler.line = (int) Math.max(1, line));
    // A relative name means something only within its file.
    String base = "file:///" + UserText.percentEncoded(file.name());
    try (Reader text =
        new BufferedReader(
            syntax == RdfSyntax.RDF_XML
                ? XmlStreamReader.builder().setPath(file.path()).get()
                : file.text())) {
      parser.parse(text, base);
    } catch (CharacterCodingException e) {
      errors.add(file.undecodable());
    } catch (RDFParseException | IOException | IllegalArgumentException e) {
      int at =
          e instanceof RDFParseException where && where.getLineNumber() > 0
              ? (int) where.getLineNumber()
              : handler.line;
      errors.add(new SourceLocation(file.name(), "", at, 1), explain(e, syntax, remote));
    } catch (StackOverflowError e) {
      errors.add(
          handler.place(handler.line),
          "This " + syntax + " is nested too deeply. Save it as N-Triples.");
    }
    if (syntax == RdfSyntax.JSON_LD) {
      handler
          .statements()
          .forEach(statement -> undefined.remove(statement.getPredicate().getLocalName()));
      if (handler
          .statements()
          .anyMatch(
              each ->
                  Stream.of(each.getSubject(), each.getObject())
                      .anyMatch(end -> end.stringValue().equals(base)))) {
        errors.add(
            handler.place(1),
            "An `@id` here is empty or no address, so several could be taken for one. Write a space"
                + " in it as %20.");
      }
    }
    return new Parsed(handler.graphs, handler.prefixes, undefined);
  }

  private Stream<Statement> statements() {
    return graphs.values().stream()
        .flatMap(graph -> graph.values().stream())
        .flatMap(described -> described.statements().stream());
  }

  /** The parser bounds the depth. */
  private static void noteTerms(JsonCursor cursor, Set<String> terms) throws IOException {
    if (cursor.isArray()) {
      cursor.forEachItem(item -> noteTerms(item, terms));
    } else if (cursor.isObject()) {
      cursor.forEachField(
          key -> {
            String term = Strings.CS.removeStart(key, "prov:");
            if (Ontology.PROPERTIES.containsKey(term)) {
              terms.add(term);
            }
            if (key.equals("@context")) {
              cursor.skip();
            } else {
              noteTerms(cursor, terms);
            }
          });
    }
  }

  private static RDFParser parserFor(RdfSyntax syntax, List<String> remote) {
    RDFParser parser =
        switch (syntax) {
          case TRIG -> new TriGParser();
          case N_QUADS -> new NQuadsParser();
          case RDF_XML -> new RDFXMLParser().set(XMLParserSettings.DISALLOW_DOCTYPE_DECL, true);
          // Even in its secure mode, the parser would fetch the contexts of a list that it trusts.
          case JSON_LD ->
              new JSONLDParser()
                  .set(JSONLDSettings.WHITELIST, Set.of())
                  .set(
                      JSONLDSettings.DOCUMENT_LOADER,
                      (address, options) -> {
                        remote.add(address.toString());
                        throw new JsonLdError(JsonLdErrorCode.LOADING_DOCUMENT_FAILED);
                      });
        };
    // Its own list of well-known prefixes would make a file that forgot one mean something.
    return parser
        .set(BasicParserSettings.NAMESPACES, Set.of())
        .set(BasicParserSettings.VERIFY_URI_SYNTAX, false);
  }

  private static String explain(Exception failure, RdfSyntax syntax, List<String> remote) {
    if (!remote.isEmpty()) {
      return "This JSON-LD takes its context from %s, and Stemma fetches nothing. Put that context into the file, or save it as expanded JSON-LD or as Turtle."
          .formatted(UserText.quote(remote.get(0)));
    }
    String cause =
        Objects.toString(ExceptionUtils.getRootCause(failure).getMessage(), "")
            .replaceFirst("\\s*\\[line .*", "");
    return cause.contains("DOCTYPE")
        ? "This RDF/XML has a DOCTYPE, which could make a reader fetch other files. Save it without"
            + " one, or as Turtle."
        : "This is not sound %s: %s. If the file is cut off, export or copy it again."
            .formatted(
                syntax,
                Strings.CS.removeEnd(UserText.printable(UserText.abbreviate(cause, 160)), "."));
  }

  private SourceLocation place(int at) {
    return new SourceLocation(file.name(), "", at, 1);
  }

  @Override
  public void handleNamespace(String prefix, String namespace) {
    prefixes.putIfAbsent(prefix, namespace);
  }

  @Override
  public void handleStatement(Statement statement) {
    graphs
        .computeIfAbsent(
            Optional.ofNullable(statement.getContext()), graph -> new LinkedHashMap<>())
        .computeIfAbsent(statement.getSubject(), subject -> new Described(line, new ArrayList<>(4)))
        .statements()
        .add(statement);
  }
}
