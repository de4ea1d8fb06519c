package dev.stemma;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.format.DocumentFormat;
import dev.stemma.format.Format;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Vocabulary;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shared Java, Cypher and templates name nothing that belongs to one family of formats. */
class SharedCodeTest {
  private static final Pattern COMMENT = Pattern.compile("(?m)^\\s*(//|/?\\*).*$");
  private static final Pattern PROPERTY =
      Pattern.compile("\\.(?:field|text|texts|time)\\(\\s*\"(\\w+)\",");

  /** A format's name that is also an ordinary word, such as {@code file} or {@code item}. */
  private static final Pattern ORDINARY = Pattern.compile("[A-Z]?[a-z]+");

  /**
   * Where an ordinary word would be a format's: as a kind, a family or a verdict; a label; a
   * property.
   */
  private static final String AS_A_FORMATS =
      "(?:kind|[fF]amily|verdict|conclusion|Ref)\\W{1,9}(?:(?:equals|IN|case)\\W{1,4})?[\"']%1$s[\"']|[\"']%1$s[\"']\\)?\\.equals|case"
          + " [\"']%1$s[\"']|[\\w(][:|]%1$s\\b(?![\"'(])|\\b(?:record|earlier)\\.%1$s\\b(?![(}])";

  /** What a record of any format may have, as the manual's page on the graph says. */
  private static final Set<String> GENERAL =
      Set.of(
          "caption",
          "date",
          "document",
          "firstDay",
          "lastDay",
          "recordedAt",
          "occurredAt",
          "revision",
          "component",
          "OutsideSource");

  static List<Format> formats() {
    return Formats.all();
  }

  @ParameterizedTest
  @MethodSource("formats")
  void namesNothingThatAFormatDeclares(Format format) {
    Pattern names = namesOf(format);

    assertThat(
            sharedFiles()
                .flatMap(
                    file ->
                        names
                            .matcher(COMMENT.matcher(text(file)).replaceAll(""))
                            .results()
                            .map(found -> found.group() + " in " + file)))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new Ref(\"claim\", id)",
        "record.kind().equals(\"legend\")",
        "{#if front.kind == 'overview'}",
        "{#case 'evidence'}",
        "WHERE first:Item",
        "WHERE earlier:Record|Milestone",
        "RETURN record.policy AS",
        "row.get(\"evidenceKind\")",
        "\"erased-event-retained\"",
        "format.equals(\"prov_json\")"
      })
  void wouldNoticeIfItDid(String code) {
    assertThat(Formats.all()).anyMatch(format -> namesOf(format).matcher(code).find());
  }

  private static Pattern namesOf(Format format) {
    Map<Boolean, String> names =
        declaredBy(format).stream()
            .collect(
                partitioningBy(
                    name -> ORDINARY.matcher(name).matches(), joining("|", "(?:", "|(?!))")));
    return Pattern.compile(
        AS_A_FORMATS.formatted(names.get(true))
            + "|([\"'`:|]|\\b(record|link|member|earlier)\\.)"
            + names.get(false)
            + "(?![\\w(-])");
  }

  @Test
  void aFamilysRulesAreForItsOwnDocuments() {
    Formats.all()
        .forEach(
            format ->
                assertThat(filesIn(folderOf(format)).flatMap(SharedCodeTest::formatsIn))
                    .as(format.family())
                    .isSubsetOf(
                        format.documentFormats().stream().map(DocumentFormat::name).toList()));
    assertThat(filesIn(Path.of("cypher/rules/common")).flatMap(SharedCodeTest::formatsIn))
        .isEmpty();
  }

  private static Stream<String> formatsIn(Path ruleFile) {
    return Pattern.compile("(?m)(?:// formats:|^[\\w-]+: .*? in )((?:.*,\\n//)*[^;\\n]*)")
        .matcher(text(ruleFile))
        .results()
        .flatMap(header -> Stream.of(StringUtils.split(header.group(1).replace("//", ""), ", \n")));
  }

  private static Set<String> declaredBy(Format format) {
    Vocabulary vocabulary = format.vocabulary();
    return Stream.of(
            Stream.of(format.family()),
            format.kinds().stream()
                .filter(kind -> !kind.equals(Kind.ADDED))
                .flatMap(kind -> Stream.of(kind.name(), kind.label())),
            format.documentFormats().stream().map(DocumentFormat::name),
            vocabulary.properties().values().stream(),
            vocabulary.hints().keySet().stream(),
            vocabulary.verdicts().all().stream(),
            filesIn(packageOf(format))
                .flatMap(
                    file -> PROPERTY.matcher(text(file)).results().map(found -> found.group(1))),
            filesIn(folderOf(format))
                .filter(file -> text(file).contains("// expects:"))
                .map(PathUtils::getBaseName))
        .flatMap(names -> names)
        .filter(name -> !GENERAL.contains(name))
        .collect(toSet());
  }

  private static Stream<Path> sharedFiles() {
    return Stream.of("src/main/java", "cypher", "web/templates", "web/report", "web/static/js")
        .flatMap(folder -> filesIn(Path.of(folder)))
        .filter(
            file ->
                Formats.all().stream()
                    .noneMatch(
                        format ->
                            file.startsWith(packageOf(format))
                                || file.startsWith(folderOf(format))));
  }

  private static Path packageOf(Format format) {
    return Path.of("src/main/java", format.getClass().getPackageName().replace('.', '/'));
  }

  private static Path folderOf(Format format) {
    return Path.of("cypher/rules", format.family());
  }

  private static Stream<Path> filesIn(Path folder) {
    return Files.isDirectory(folder)
        ? FileUtils.listFiles(folder.toFile(), null, true).stream().map(File::toPath)
        : Stream.empty();
  }

  private static String text(Path file) {
    return Uncheck.get(() -> Files.readString(file));
  }

  @Test
  void goesByALinksTraitsAndNeverItsName() {
    Pattern names =
        Pattern.compile(
            Stream.of(LinkType.values()).map(LinkType::name).collect(joining("|", "\\b(", ")\\b")));

    assertThat(
            sharedFiles()
                .filter(
                    file ->
                        !file.endsWith("LinkType.java") && !file.endsWith("model/Relation.java"))
                .filter(file -> names.matcher(COMMENT.matcher(text(file)).replaceAll("")).find()))
        .isEmpty();
  }
}
