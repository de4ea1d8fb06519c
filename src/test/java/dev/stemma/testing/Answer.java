package dev.stemma.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.util.Json;
import java.net.http.HttpHeaders;

/** An answer of a server. */
public record Answer(int status, HttpHeaders headers, String body) {
  public JsonNode json() {
    return Json.read(body);
  }

  public String header(String name) {
    return headers.firstValue(name).orElse("");
  }
}
