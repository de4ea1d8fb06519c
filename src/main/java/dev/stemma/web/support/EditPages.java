package dev.stemma.web.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.model.Edit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.support.Edits;
import dev.stemma.support.UnconfirmedEditException;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Role;
import dev.stemma.web.access.Signer;
import dev.stemma.web.html.Links;
import dev.stemma.web.html.Pager;
import dev.stemma.web.http.Paging;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The trail of edits, and where every form for one is sent. */
@Path("/snapshots/{snapshot}/edits")
@Produces(MediaType.TEXT_HTML)
public class EditPages {
  @Inject Records records;
  @Inject Edits edits;
  @Inject Signer signer;

  @CheckedTemplate(basePath = "workbench")
  static class Templates {
    /** {@code mayInsist} is set if the form was turned back only for its warnings. */
    static native TemplateInstance edits(
        Snapshot snapshot, EditForm form, String message, boolean mayInsist, Pager<Edit> pager);
  }

  @GET
  @RolesAllowed(Role.VIEW)
  public TemplateInstance show(Snapshot snapshot, @BeanParam Paging paging) {
    return page(snapshot, new EditForm(), "", false, paging);
  }

  @POST
  @RolesAllowed(Role.AUDIT)
  public Response edit(Snapshot snapshot, @BeanParam EditForm form, @BeanParam Paging paging) {
    try {
      return Responses.seeOther(nextPage(snapshot, form, make(snapshot, form)));
    } catch (Problem problem) {
      return Responses.refusing(
          problem,
          page(
              snapshot,
              form,
              problem.getMessage(),
              problem instanceof UnconfirmedEditException,
              paging));
    }
  }

  private Edit make(Snapshot snapshot, EditForm form) {
    if (form.action == null) {
      throw Problem.badRequest("Say what to do, as `action`.");
    }
    var author = new Edits.Author(signer.sign(form.by, form.reason), !form.anyway.isEmpty());
    Function<String, Ref> named = typed -> records.resolveTyped(snapshot, typed);
    return switch (form.action) {
      case RECORD -> edits.addRecord(snapshot, form.text, author);
      case LINK ->
          edits.linkToNamed(snapshot, named.apply(form.record), form.relation, form.to, author);
      case UNLINK -> edits.strike(snapshot, named.apply(form.record), named.apply(form.to), author);
      case NOTE -> edits.note(snapshot, named.apply(form.record), form.text, author);
      case CLAIM -> edits.stateClaim(snapshot, form.text, form.support(), author);
      case WITHDRAW -> edits.withdraw(snapshot, form.record, author.signature());
    };
  }

  private static Url nextPage(Snapshot snapshot, EditForm form, Edit made) {
    if (form.action == EditForm.Action.CLAIM) {
      return Links.recordPage(snapshot, made.content().about());
    }
    if (form.back.isEmpty()) {
      return Links.section(snapshot, "edits");
    }
    // Only the query is taken, so that a form cannot lead to another site.
    var drawing =
        new Url(
            Links.section(snapshot, "record").path(),
            new QueryStringDecoder(form.back, UTF_8, true, Integer.MAX_VALUE).parameters());
    String target = made.content().target().brief();
    if (made.withdrawal() != null) {
      // The page that it came from may have been that of the record which is now gone.
      boolean isGone =
          made.is(Edit.Action.RECORD) && drawing.values("id").contains(made.content().about().id());
      return isGone ? Links.section(snapshot, "edits") : drawing.removing("show", target);
    }
    return made.is(Edit.Action.LINK)
        ? drawing.with("show", target)
        : made.is(Edit.Action.UNLINK) ? drawing.removing("show", target) : drawing;
  }

  private TemplateInstance page(
      Snapshot snapshot, EditForm form, String message, boolean mayInsist, Paging paging) {
    List<Edit> latestFirst = new ArrayList<>(edits.of(snapshot));
    Collections.reverse(latestFirst);
    return Templates.edits(snapshot, form, message, mayInsist, Pager.of(latestFirst, paging));
  }
}
