package dev.stemma.web.html;

import dev.stemma.model.Snapshot;
import dev.stemma.web.http.Url;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.ws.rs.core.UriInfo;

/** Lets a page offer the list that it shows, whole and with the same filters. */
@Named("downloads")
@RequestScoped
public class Downloads {
  @Inject UriInfo request;

  /** {@code route} is that of the list in the API. */
  public Url of(Snapshot snapshot, String route) {
    return new Url(Links.api(snapshot, route + ".csv").path(), Url.of(request).query())
        .with("offset", null)
        .with("limit", null);
  }
}
