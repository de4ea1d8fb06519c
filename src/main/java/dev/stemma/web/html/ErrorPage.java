package dev.stemma.web.html;

import dev.stemma.model.InputError;
import dev.stemma.util.ProblemDocument;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;

/** The page for a request that failed, a refused upload included. */
public final class ErrorPage {
  @CheckedTemplate(basePath = "errors")
  static class Templates {
    static native TemplateInstance problem(
        String heading, ProblemDocument problem, List<InputError> errors);
  }

  private ErrorPage() {}

  public static String render(ProblemDocument problem, List<InputError> errors) {
    String heading =
        switch (problem.status()) {
          case 401 -> "Open the address that Stemma printed";
          case 404 -> "Not found";
          case 413, 422 -> "These files were not imported";
          case 500, 503 -> "Something went wrong";
          default -> "That did not work";
        };
    return Templates.problem(heading, problem, errors).render();
  }
}
