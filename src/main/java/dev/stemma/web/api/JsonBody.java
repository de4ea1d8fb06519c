package dev.stemma.web.api;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.model.Ref;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Signer;
import org.jspecify.annotations.Nullable;

/** A request's JSON object, read so that what is missing from it gets named. */
record JsonBody(JsonNode json) {
  static JsonBody of(String text) {
    try {
      return new JsonBody(Json.MAPPER.readTree(text));
    } catch (JsonProcessingException e) {
      throw Problem.badRequest(
          "The body is not JSON. Send one object, with its strings in double quotes.");
    }
  }

  @Nullable String text(String key) {
    return json.path(key).textValue();
  }

  Ref ref(String key) {
    JsonNode ref = json.path(key);
    if (!ref.path("kind").isTextual() || !ref.path("id").isTextual()) {
      throw Problem.badRequest("Send `" + key + "` as an object with a kind and an id.");
    }
    return new Ref(ref.path("kind").asText(), ref.path("id").asText());
  }

  DecisionLog.Signature signedBy(Signer signer) {
    return signer.sign(text("by"), text("reason"));
  }
}
