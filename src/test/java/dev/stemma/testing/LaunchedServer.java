package dev.stemma.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.util.Json;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** The packaged jar, serving a data folder, and started by the launcher as a user would. */
public final class LaunchedServer implements AutoCloseable {
  /** Those of the integration tests, which the POM sets. */
  public static final String USUAL_OPTIONS = System.getProperty("stemma.javaOptions", "-Xmx2g");

  private static final String BOUNDARY = "b0undary";
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final Path launcher;
  private final Path data;
  private final String javaOptions;
  private final Process process;
  private final URI address;
  private final JsonNode serving;

  /** {@code command} is {@code serve} or {@code demo}, and any options of it. */
  public LaunchedServer(Path data, String javaOptions, String... command) throws IOException {
    this(Path.of("./stemma"), data, javaOptions, command);
  }

  /** The same with another launcher, such as an earlier release's. */
  public LaunchedServer(Path launcher, Path data, String javaOptions, String... command)
      throws IOException {
    this.launcher = launcher;
    this.data = data;
    this.javaOptions = javaOptions;
    process = launch(ArrayUtils.addAll(command, "--port", "0", "--format", "json"));
    String firstLine =
        requireNonNull(
            process.inputReader(UTF_8).readLine(), "The server ended before it was ready");
    serving = Json.read(firstLine);
    address = URI.create(serving.path("address").asText());
  }

  public URI address() {
    return address;
  }

  public Path data() {
    return data;
  }

  public String token() {
    return serving.path("token").asText();
  }

  /** The address that lets a browser in. */
  public String link() {
    return serving.path("link").asText(address.toString());
  }

  /** With the token, if the server has one. */
  public HttpRequest.Builder request(String path) {
    HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(path));
    return serving.hasNonNull("token")
        ? request.header("Authorization", "Bearer " + token())
        : request;
  }

  /** Starts a command on the server's data folder. */
  public Process launch(String... args) throws IOException {
    var builder =
        new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), Stream.of(args)).toList());
    builder.environment().keySet().removeIf(name -> name.startsWith("STEMMA_"));
    builder.environment().put("STEMMA_DATA", data.toString());
    builder.environment().put("JAVA_OPTS", javaOptions);
    // So that no audit leaves a daemon behind.
    builder.environment().put("CI", "true");
    return builder
        .redirectError(ProcessBuilder.Redirect.appendTo(new File("target/it-stemma.log")))
        .start();
  }

  public Answer get(String path) {
    return send("GET", path, "");
  }

  public Answer send(String method, String path, String body, String... headers) {
    return send(method, path, BodyPublishers.ofString(body), headers);
  }

  private Answer send(String method, String path, BodyPublisher body, String... headers) {
    var request = request(path).method(method, body);
    if (headers.length > 0) {
      request.headers(headers);
    }
    HttpResponse<String> response = HTTP.sendAsync(request.build(), BodyHandlers.ofString()).join();
    return new Answer(response.statusCode(), response.headers(), response.body());
  }

  /** For an answer too large to hold. */
  public HttpResponse<Path> download(String path, Path file) {
    return HTTP.sendAsync(request(path).build(), BodyHandlers.ofFile(file)).join();
  }

  public Answer upload(String query, Map<String, BodyPublisher> files, String... headers) {
    List<BodyPublisher> parts = new ArrayList<>();
    files.forEach(
        (name, content) -> {
          parts.add(
              BodyPublishers.ofString(
                  "--%s\r\nContent-Disposition: form-data; name=\"file\"; filename=\"%s\"\r\n\r\n"
                      .formatted(BOUNDARY, name)));
          parts.add(content);
          parts.add(BodyPublishers.ofString("\r\n"));
        });
    parts.add(BodyPublishers.ofString("--" + BOUNDARY + "--\r\n"));
    return send(
        "POST",
        "/api/v1/snapshots?" + query,
        BodyPublishers.concat(parts.toArray(BodyPublisher[]::new)),
        ArrayUtils.addAll(headers, "Content-Type", "multipart/form-data; boundary=" + BOUNDARY));
  }

  /** With no chance to tidy up. */
  public void kill() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
