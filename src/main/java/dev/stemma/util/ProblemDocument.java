package dev.stemma.util;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import java.util.Map;

/** An error in the form of RFC 9457, as both the API and {@code --format json} give it. */
public record ProblemDocument(
    String type,
    String title,
    int status,
    String detail,
    @JsonAnyGetter Map<String, Object> extensions) {
  public static final String MEDIA_TYPE = "application/problem+json";

  private static final Map<Integer, String> TITLES =
      Map.of(
          400,
          "Bad Request",
          403,
          "Forbidden",
          404,
          "Not Found",
          405,
          "Method Not Allowed",
          406,
          "Not Acceptable",
          413,
          "Content Too Large",
          415,
          "Unsupported Media Type",
          422,
          "Unprocessable Content",
          500,
          "Internal Server Error",
          503,
          "Service Unavailable");

  public static ProblemDocument of(int status, String detail, Map<String, Object> extensions) {
    return new ProblemDocument(
        "about:blank", TITLES.getOrDefault(status, "Error"), status, detail, extensions);
  }

  public static ProblemDocument of(int status, String detail) {
    return of(status, detail, Map.of());
  }

  /** For a failure that is ours. It says nothing of the cause, which may quote a record. */
  public static ProblemDocument unexpected() {
    return of(
        500, "Stemma failed, through no fault of your request. The server's log has the cause.");
  }
}
