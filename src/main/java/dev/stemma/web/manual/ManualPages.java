package dev.stemma.web.manual;

import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Each page has its file's path, so the links between them work as they do in the repository. */
@Path("/manual")
@RolesAllowed(Role.VIEW)
public class ManualPages {
  private static final String FOLDER = "docs";
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());
  private static final Parser MARKDOWN = Parser.builder().extensions(EXTENSIONS).build();
  private static final HtmlRenderer HTML =
      HtmlRenderer.builder()
          .extensions(EXTENSIONS)
          .escapeHtml(true)
          // What scrolls must be reachable by keyboard.
          .attributeProviderFactory(
              context ->
                  (node, tag, attributes) -> {
                    if (tag.equals("pre") || tag.equals("table")) {
                      attributes.put("tabindex", "0");
                    }
                  })
          .build();

  private final Set<String> files = Set.copyOf(ClasspathResources.list(FOLDER));

  @CheckedTemplate(basePath = "home")
  static class Templates {
    static native TemplateInstance manual(String heading, RawString html);
  }

  @GET
  public Response contents() {
    return Responses.seeOther(Url.of("/manual/README.md"));
  }

  @GET
  @Path("{page: .+\\.md}")
  @Produces(MediaType.TEXT_HTML)
  public TemplateInstance page(String page) {
    String text = ClasspathResources.text(fileOf(page));
    Node document = MARKDOWN.parse(text);
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Link link) {
            if (!leadsSomewhere(page, link.getDestination())) {
              while (link.getFirstChild() != null) {
                link.insertBefore(link.getFirstChild());
              }
              link.unlink();
            }
          }
        });
    return Templates.manual(
        StringUtils.stripStart(StringUtils.substringBefore(text, '\n'), "# "),
        new RawString(HTML.render(document)));
  }

  @GET
  @Path("{picture: .+\\.png}")
  @Produces("image/png")
  public InputStream picture(String picture) throws IOException {
    return ClasspathResources.open(fileOf(picture));
  }

  /** A link to another part of the repository has nowhere to lead here, and stays as its text. */
  private boolean leadsSomewhere(String page, String destination) {
    URI target = URI.create(FOLDER + "/" + page).resolve(destination);
    return target.isAbsolute() || files.contains(target.getPath());
  }

  private String fileOf(String name) {
    if (!files.contains(FOLDER + "/" + name)) {
      throw Problem.notFound("The manual has no such page.");
    }
    return FOLDER + "/" + name;
  }
}
