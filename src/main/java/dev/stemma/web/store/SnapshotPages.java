package dev.stemma.web.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.stemma.audit.Findings;
import dev.stemma.brief.FirstLook;
import dev.stemma.browse.RecordSearch;
import dev.stemma.browse.RecordViews;
import dev.stemma.format.all.Formats;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Importer;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Deletions;
import dev.stemma.store.Records;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Stores;
import dev.stemma.store.Work;
import dev.stemma.support.Support;
import dev.stemma.web.access.Role;
import dev.stemma.web.browse.RecordView;
import dev.stemma.web.html.Links;
import dev.stemma.web.http.Responses;
import dev.stemma.web.http.Url;
import dev.stemma.web.ingest.Uploads;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Uploading a snapshot, its overview, and deleting it. */
@Path("/snapshots")
@Produces(MediaType.TEXT_HTML)
public class SnapshotPages {
  private static final int WORTH_A_LOOK = 3;

  @Inject Snapshots snapshots;
  @Inject Records records;
  @Inject Deletions deletions;
  @Inject Findings findings;
  @Inject Support support;
  @Inject Importer importer;
  @Inject Uploads uploads;
  @Inject RecordSearch search;
  @Inject RecordViews recordViews;

  @CheckedTemplate(basePath = "snapshots")
  static class Templates {
    /** {@code headlines} is null if it takes long enough to be worth loading after the page. */
    static native TemplateInstance overview(
        Snapshot snapshot,
        @Nullable FirstLook headlines,
        RecordView answers,
        List<Finding> worthALook,
        List<Findings.RuleCount> rules,
        long mostFindings,
        boolean reportsChanges,
        List<Records.KindCount> kinds,
        @Nullable Ref front,
        Work work,
        boolean keepsFiles);

    static native TemplateInstance exports(Snapshot snapshot, List<String> subjects);
  }

  @POST
  @RolesAllowed(Role.ADMINISTER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  public Response upload(
      @RestForm("file") List<FileUpload> files,
      @RestForm @Nullable String name,
      @RestForm @Nullable String store,
      @RestForm @Nullable String follows,
      @RestForm List<String> with) {
    var options =
        new ImportOptions(
            StringUtils.stripToNull(name),
            StringUtils.isBlank(store) ? null : new StoreName(store.strip()),
            StringUtils.stripToNull(follows),
            null,
            false,
            false,
            with.stream().filter(StringUtils::isNotBlank).toList());
    return imported(uploads.spool(files, null), options);
  }

  @POST
  @Path("pasted")
  @RolesAllowed(Role.ADMINISTER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response paste(@RestForm @Nullable String cells, @RestForm @Nullable String name) {
    byte[] content = requireNonNullElse(cells, "").getBytes(UTF_8);
    return imported(
        ImportTempFiles.filledBy(
            spool -> spool.addFile("Pasted cells.tsv", new ByteArrayInputStream(content))),
        new ImportOptions(StringUtils.stripToNull(name), null, null, null, false));
  }

  private Response imported(ImportTempFiles spool, ImportOptions options) {
    try (spool;
        Importer.Slot slot = importer.admit()) {
      Snapshot snapshot =
          importer
              .importSnapshot(new ImportFiles(spool, options.reading()), options, Progress.SILENT)
              .snapshot();
      return Responses.seeOther(Links.page(snapshot));
    }
  }

  @GET
  @Path("{snapshot}")
  @RolesAllowed(Role.VIEW)
  public TemplateInstance overview(Snapshot snapshot) {
    List<Records.KindCount> kinds = search.countByKind(snapshot);
    List<Findings.RuleCount> rules = findings.countByRule(snapshot);
    return Templates.overview(
        snapshot,
        support.isAtHand(snapshot) ? FirstLook.of(support.of(snapshot)) : null,
        RecordView.of(recordViews.overview(snapshot), Links.page(snapshot), Map.of()),
        findings.worthALook(snapshot, WORTH_A_LOOK),
        rules,
        rules.stream().mapToLong(Findings.RuleCount::count).max().orElse(0),
        rules.stream().map(Findings.RuleCount::rule).anyMatch(Stores.ON_CHANGES::contains),
        kinds,
        Formats.of(snapshot.family())
            .frontRecord()
            .filter(front -> kinds.stream().anyMatch(kind -> kind.kind().equals(front.kind())))
            .orElse(null),
        deletions.workOn(snapshot),
        !importer.kept().of(snapshot).isEmpty());
  }

  @POST
  @Path("{snapshot}/rename")
  @RolesAllowed(Role.ADMINISTER)
  public Response rename(Snapshot snapshot, @RestForm @DefaultValue("") String name) {
    return Responses.seeOther(Links.page(snapshots.rename(snapshot, name.strip())));
  }

  @POST
  @Path("{snapshot}/delete")
  @RolesAllowed(Role.ADMINISTER)
  public Response delete(
      Snapshot snapshot,
      @RestForm @DefaultValue("0") int agreed,
      @RestForm @Nullable String mistake) {
    deletions
        .workOn(snapshot)
        .requireConsent(agreed, "Reload its page, which did not yet name them all.");
    if (StringUtils.isEmpty(mistake)) {
      deletions.delete(snapshot);
    } else {
      deletions.deleteAsMistake(snapshot);
    }
    return Responses.seeOther(Url.of("/"));
  }

  @GET
  @Path("{snapshot}/exports")
  @RolesAllowed(Role.AUDIT)
  public TemplateInstance exports(Snapshot snapshot) {
    return Templates.exports(snapshot, records.subjects(snapshot, null));
  }
}
