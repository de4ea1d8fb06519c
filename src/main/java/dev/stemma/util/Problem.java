package dev.stemma.util;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** Something that the user can put right, told in a sentence meant for them. */
public class Problem extends RuntimeException {
  /** Why the request failed. The API maps these to statuses. */
  public enum Reason {
    BAD_REQUEST,
    NOT_FOUND,
    /** The request was understood, but what it carried cannot be accepted. */
    REFUSED,
    TOO_LARGE,
    UNAVAILABLE
  }

  private final Reason reason;

  public Problem(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  public static Problem badRequest(String message) {
    return new Problem(Reason.BAD_REQUEST, message);
  }

  public static Problem notFound(String message) {
    return new Problem(Reason.NOT_FOUND, message);
  }

  public static Problem unavailable(String message) {
    return new Problem(Reason.UNAVAILABLE, message);
  }

  public Reason reason() {
    return reason;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  /** What a problem document holds besides the members that RFC 9457 defines. */
  protected Map<String, Object> extensions() {
    return Map.of();
  }

  /** This problem as an RFC 9457 document. */
  public final ProblemDocument document() {
    int status =
        switch (reason) {
          case BAD_REQUEST -> 400;
          case NOT_FOUND -> 404;
          case TOO_LARGE -> 413;
          case REFUSED -> 422;
          case UNAVAILABLE -> 503;
        };
    return ProblemDocument.of(status, getMessage(), extensions());
  }
}
