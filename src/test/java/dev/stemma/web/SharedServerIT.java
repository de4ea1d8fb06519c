package dev.stemma.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.stemma.testing.Answer;
import dev.stemma.testing.Edited;
import dev.stemma.testing.LaunchedServer;
import dev.stemma.util.Json;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Users;
import jakarta.ws.rs.HttpMethod;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server with a login, as on a network, though it listens on loopback. */
class SharedServerIT {
  private static final String PASSWORD = "a password for tests";

  /** The least role for a route, said apart from its annotation. The first that matches counts. */
  private static final List<Map.Entry<String, Role>> POLICY =
      List.of(
          Map.entry(
              "POST .*/(conclusions|corrections|edits|edits/claims|cases|triage|query|same-origins|pairs|pairs/list|overrulings|retractions|withdrawals?|withdraw-correction|renewals|correction|findings|findings/x)",
              Role.AUDITOR),
          Map.entry("GET .*/(console|exports?|double-counts\\.csv)", Role.AUDITOR),
          Map.entry("GET /api/v1/(backup|imports/x)", Role.ADMIN),
          Map.entry("GET .*", Role.VIEWER),
          Map.entry(".*", Role.ADMIN));

  @TempDir static Path data;
  private static LaunchedServer server;

  @BeforeAll
  static void serve() throws IOException {
    var users = new Users(data.resolve("users"));
    Stream.of(Role.values()).forEach(role -> users.put(role.toString(), role, PASSWORD));
    server = new LaunchedServer(data, LaunchedServer.USUAL_OPTIONS, "serve", "--login");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static Answer send(String route, String login, String body, String... headers) {
    String basic = "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8));
    return server.send(
        StringUtils.substringBefore(route, " "),
        StringUtils.substringAfter(route, " "),
        body,
        login.isEmpty() ? headers : ArrayUtils.addAll(headers, "Authorization", basic));
  }

  private static String as(Role role) {
    return role + ":" + PASSWORD;
  }

  /** Every route that the code declares, with x for each part of its path that varies. */
  private static List<String> routes() {
    List<String> routes = new ArrayList<>();
    new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.stemma.web")
            .stream()
            .flatMap(type -> type.getMethods().stream())
            .filter(method -> method.isMetaAnnotatedWith(HttpMethod.class))
            .map(JavaMethod::reflect)
            .forEach(
                method -> {
                  String path =
                      Stream.of(method.getDeclaringClass(), method)
                          .flatMap(
                              each ->
                                  Stream.ofNullable(each.getAnnotation(jakarta.ws.rs.Path.class)))
                          .map(jakarta.ws.rs.Path::value)
                          .collect(joining("/"));
                  Stream.of(method.getAnnotations())
                      .flatMap(
                          each ->
                              Stream.ofNullable(
                                  each.annotationType().getAnnotation(HttpMethod.class)))
                      .forEach(
                          verb ->
                              routes.add(
                                  verb.value()
                                      + " "
                                      + path.replaceAll("\\{\\w+(:[^}]*)?}", "x")
                                          .replace("//", "/")));
                });
    return routes;
  }

  @Test
  void everyRouteAsksForALoginAndForItsRole() {
    List<String> errors = new ArrayList<>();
    assertThat(routes()).hasSizeGreaterThan(70);
    for (String route : routes()) {
      Role least =
          POLICY.stream()
              .filter(rule -> route.matches(rule.getKey()))
              .findFirst()
              .orElseThrow()
              .getValue();
      if (send(route, "", "").status() != 401) {
        errors.add(route + " needs no login");
      }
      for (Role role : Role.values()) {
        // Loading the examples would only take time.
        if (!(role == Role.ADMIN && route.equals("POST /examples"))
            && (send(route, as(role), "").status() == 403) != (role.compareTo(least) < 0)) {
          errors.add(route + " is wrong for " + role);
        }
      }
    }
    assertThat(errors).isEmpty();
  }

  @Test
  void onlyTheHealthChecksAndTheStylesAreOpen() {
    assertThat(send("GET /static/css/base.css", "", "").status()).isEqualTo(200);
    assertThat(send("GET /q/health/ready", "", "").status()).isEqualTo(200);
    assertThat(List.of("/q/openapi", "/nowhere"))
        .allSatisfy(path -> assertThat(send("GET " + path, "", "").status()).isEqualTo(401));
    assertThat(send("GET /", "", "").headers().firstValue("WWW-Authenticate"))
        .get()
        .asString()
        .containsIgnoringCase("basic");
    assertThat(send("GET /", "admin:not the password", "").status()).isEqualTo(401);
    assertThat(
            send("POST /examples", as(Role.ADMIN), "", "Origin", "https://elsewhere.example")
                .status())
        .isEqualTo(403);
  }

  @Test
  void aRemovedUserIsOutAtOnce() {
    var users = new Users(data.resolve("users"));
    users.put("guest", Role.VIEWER, PASSWORD);
    assertThat(send("GET /", "guest:" + PASSWORD, "").status()).isEqualTo(200);

    users.remove("guest");

    assertThat(send("GET /", "guest:" + PASSWORD, "").status()).isEqualTo(401);
    assertThat(data.resolve("users")).content().doesNotContain(PASSWORD);
  }

  @Test
  void aDecisionIsSignedWithTheLogin() {
    send(
        "POST /snapshots/pasted",
        as(Role.ADMIN),
        "cells=from,to%0Aa,b%0Ac,d",
        "Content-Type",
        "application/x-www-form-urlencoded");
    String decision =
        Edited.json(
                "{one: {kind: 'item', id: 'b'}, other: {kind: 'item', id: 'd'}, by: 'admin',"
                    + " reason: 'One'}")
            .toString();

    assertThat(
            Json.read(
                    send(
                            "POST /api/v1/snapshots/Pasted%20cells/same-origins",
                            as(Role.AUDITOR), decision)
                        .body())
                .path("by")
                .asText())
        .isEqualTo("auditor");
    assertThat(send("GET /snapshots/Pasted%20cells/same-origins", as(Role.AUDITOR), "").body())
        .contains("Signed as auditor");
  }

  @Test
  void theOpenApiDescriptionListsTheMethodAndPathOfEveryRoute() {
    JsonNode paths =
        Json.read(send("GET /q/openapi?format=json", as(Role.VIEWER), "").body()).path("paths");

    assertThat(
            paths
                .propertyStream()
                .flatMap(
                    path ->
                        path.getValue()
                            .propertyStream()
                            .map(
                                verb ->
                                    verb.getKey().toUpperCase(Locale.ROOT)
                                        + " "
                                        + path.getKey().replaceAll("\\{\\w+(:[^}]*)?}", "x"))))
        .containsExactlyInAnyOrderElementsOf(
            routes().stream().filter(route -> route.contains(" /api/")).toList());
  }

  @Test
  void aViewerIsOfferedOnlyWhatAViewerMayDo() {
    send(
        "POST /snapshots/pasted",
        as(Role.ADMIN),
        "name=viewed&cells=study,A,B%0Aone,1,1%0AOne,1,0",
        "Content-Type",
        "application/x-www-form-urlencoded");
    String key =
        Json.read(send("GET /api/v1/snapshots/viewed/findings", as(Role.VIEWER), "").body())
            .at("/items/0/key")
            .asText();
    List<String> pages =
        Stream.concat(
                Stream.of("/"),
                Stream.of(
                        "",
                        "/findings",
                        "/findings/" + key,
                        "/same-origins",
                        "/double-counts?show=all",
                        "/overlap?kind=overview&id=overview",
                        "/record?kind=overview&id=overview")
                    .map("/snapshots/viewed"::concat))
            .toList();
    Pattern offer =
        Pattern.compile(
            "method=\"post\"[^>]*>\\s*(<div"
                + " class=\"(marking|controls)|<label|<p>|<input|<button)|href=\"(?!/static/)[^\"]*(/export|/console|\\.csv|follows=)");

    assertThat(pages)
        .allSatisfy(
            page -> {
              assertThat(send("GET " + page, as(Role.ADMIN), "").body())
                  .as(page)
                  .containsPattern(offer);
              assertThat(send("GET " + page, as(Role.VIEWER), "").body())
                  .as(page)
                  .contains("<h1")
                  .doesNotContainPattern(offer);
            });
    assertThat(
            send(
                    "GET /api/v1/snapshots/viewed/export?format=csv",
                    as(Role.VIEWER),
                    "",
                    "Accept",
                    "text/html,*/*;q=0.8")
                .body())
        .contains("<h1", "Your role does not allow this");
  }

  @Test
  void aRoleChangesAndThePasswordStays() {
    var users = new Users(data.resolve("users"));
    users.put("vera", Role.VIEWER, PASSWORD);
    users.changeRole("vera", Role.ADMIN);
    assertThat(send("GET /api/v1/imports/x", "vera:" + PASSWORD, "").status()).isEqualTo(404);
  }
}
