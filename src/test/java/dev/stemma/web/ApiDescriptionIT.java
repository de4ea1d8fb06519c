package dev.stemma.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.stemma.model.Ref;
import dev.stemma.testing.Answer;
import dev.stemma.testing.Draft;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.web.http.Url;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ApiDescriptionIT {
  private static final JsonNode API = PackagedStemma.get("/q/openapi?format=json").json();
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  static Stream<String> readingRoutes() {
    return API.path("paths")
        .propertyStream()
        .filter(path -> path.getValue().has("get") && !path.getKey().contains("/imports/"))
        .map(Map.Entry::getKey);
  }

  private static String addressOf(String route) {
    String snapshot =
        route.matches(".*/(diff.*|mapping)")
            ? (route.endsWith("mapping") ? "coffee-claim" : "boatyard-autumn")
            : "five-witnesses";
    JsonNode finding =
        PackagedStemma.get("/api/v1/snapshots/five-witnesses/findings?rule=shared-origin")
            .json()
            .at("/items/0");
    Url address =
        Url.of(
                route
                    .replace("{snapshot}", snapshot)
                    .replace("{key}", finding.path("key").asText())
                    .replace(
                        "{name}",
                        PackagedStemma.get("/api/v1/snapshots/boatyard-autumn")
                            .json()
                            .path("store")
                            .asText()))
            .with("base", "boatyard-spring")
            .with("as", "pairs");
    return (route.endsWith("/export") && !route.contains("overlap")
            ? address.with("format", "csv")
            : address.at(
                new Ref(finding.at("/record/kind").asText(), finding.at("/record/id").asText())))
        .toString();
  }

  /** Under a description that allows no field that it does not name. */
  private static void assertDescribed(JsonNode operation, Answer answer) {
    JsonNode content = operation.at("/responses/" + answer.status() + "/content");
    assertThat(content).as("status %d", answer.status()).isNotEmpty();
    if (!content.has("*/*")) {
      ObjectNode schema = content.elements().next().path("schema").deepCopy();
      schema.set("components", API.path("components").deepCopy());
      schema
          .at("/components/schemas")
          .valueStream()
          .filter(each -> each.has("properties") && !each.has("additionalProperties"))
          .forEach(each -> ((ObjectNode) each).put("additionalProperties", false));
      assertThat(
              SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                  .getSchema(schema.toString())
                  .validate(answer.body(), InputFormat.JSON))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("readingRoutes")
  void eachAnswerIsAsDescribedAndEachListedValueIsTaken(String route) {
    JsonNode operation = API.path("paths").path(route).path("get");
    String address = addressOf(route);
    Answer answer = PackagedStemma.get(address);

    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    assertDescribed(operation, answer);
    for (JsonNode parameter : operation.path("parameters")) {
      String name = parameter.path("name").asText();
      for (JsonNode value :
          API.at(parameter.at("/schema/$ref").asText("#/none").substring(1) + "/enum")) {
        Answer other =
            PackagedStemma.get(
                address.replaceAll("&" + name + "=\\w+", "") + "&" + name + "=" + value.asText());
        assertThat(other.body())
            .doesNotContain("`" + value.asText() + "` is not a", value + " is not a");
        assertDescribed(operation, other);
      }
    }
  }

  @Test
  void whateverIsCreatedIsDescribed() {
    assertThat(API.findValues("201"))
        .isNotEmpty()
        .allMatch(answer -> answer.findValue("schema") != null);
  }

  @Test
  void aGeneratedClientImportsReadsAndExports(@TempDir Path folder) throws Exception {
    Path description = Files.writeString(folder.resolve("openapi.json"), API.toString());
    Path records =
        Files.writeString(
            folder.resolve("generated.json"), Draft.file(Draft.evidence("self").from("self")));
    run(
        JAVA,
        "-XX:TieredStopAtLevel=1",
        "-jar",
        "target/dependency/openapi-generator-cli.jar",
        "generate",
        "-g",
        "java",
        "--library",
        "native",
        "-p",
        "useJakartaEe=true,openApiNullable=false,supportUrlQuery=false",
        "-i",
        description.toString(),
        "-o",
        folder.toString());
    String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
    int compiled =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-nowarn",
                "-cp",
                classPath,
                "-d",
                folder.toString(),
                "-sourcepath",
                folder.resolve("src/main/java").toString(),
                "src/test/resources/openapi/ClientTrial.java");

    assertThat(compiled).isZero();
    assertThat(
            run(
                    JAVA,
                    "-cp",
                    classPath,
                    "ClientTrial",
                    PackagedStemma.ADDRESS.toString(),
                    records.toString(),
                    PackagedStemma.SERVER.token())
                .lines())
        .containsExactly(
            "invalid in generated",
            "self-derivation accepted",
            "quotes the reason: true",
            "quotes the reason: false",
            "then 404");
  }

  private static String run(String... command) throws Exception {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(StringUtils.right(printed, 2000)).isZero();
    return printed;
  }
}
