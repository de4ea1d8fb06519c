package dev.stemma.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Json;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The packaged jar, started by the launcher as a user would, once for all integration tests. */
public final class PackagedStemma {
  private static final Path DATA = Path.of("target", "it-data-" + UUID.randomUUID());
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** Where the server is. It has the examples. */
  public static final URI ADDRESS = Uncheck.get(PackagedStemma::serve);

  /** What a command printed, and how it ended. */
  public record Run(int status, String out) {}

  /** An answer of the server. */
  public record Answer(int status, java.net.http.HttpHeaders headers, String body) {
    public JsonNode json() {
      return Json.read(body);
    }

    public String header(String name) {
      return headers.firstValue(name).orElse("");
    }
  }

  private PackagedStemma() {}

  private static URI serve() throws IOException {
    Process server = launch(DATA, "demo", "--port", "0", "--format", "json");
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  server.destroy();
                  server.onExit().join();
                }));
    String firstLine =
        requireNonNull(
            server.inputReader(UTF_8).readLine(), "The server ended before it was ready");
    return URI.create(Json.read(firstLine).path("address").asText());
  }

  public static Process launch(Path data, String... args) throws IOException {
    var builder =
        new ProcessBuilder(Stream.concat(Stream.of("./stemma"), Stream.of(args)).toList());
    builder.environment().keySet().removeIf(name -> name.startsWith("STEMMA_"));
    builder.environment().put("STEMMA_DATA", data.toString());
    builder.environment().put("JAVA_OPTS", System.getProperty("stemma.javaOptions", "-Xmx2g"));
    return builder
        .redirectError(ProcessBuilder.Redirect.appendTo(new File("target/it-stemma.log")))
        .start();
  }

  /** Runs a command on the server's data folder. */
  public static Run run(String... args) throws IOException, InterruptedException {
    Process command = launch(DATA, args);
    String out = new String(command.getInputStream().readAllBytes(), UTF_8);
    return new Run(command.waitFor(), out);
  }

  public static Answer get(String path) {
    return send("GET", path, "");
  }

  public static Answer send(String method, String path, String body, String... headers) {
    var request =
        HttpRequest.newBuilder(ADDRESS.resolve(path))
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    if (headers.length > 0) {
      request.headers(headers);
    }
    HttpResponse<String> response =
        HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
    return new Answer(response.statusCode(), response.headers(), response.body());
  }

  public static Answer upload(String query, Map<String, String> files, String... headers) {
    var body = new StringBuilder();
    files.forEach(
        (name, content) ->
            body.append(
                "--b0undary\r\nContent-Disposition: form-data; name=\"file\"; filename=\"%s\"\r\n\r\n%s\r\n"
                    .formatted(name, content)));
    String[] all =
        Stream.concat(
                Stream.of("Content-Type", "multipart/form-data; boundary=b0undary"),
                Stream.of(headers))
            .toArray(String[]::new);
    return send("POST", "/api/v1/snapshots?" + query, body + "--b0undary--\r\n", all);
  }
}
