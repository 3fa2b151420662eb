// Everything is relative to this page, since a proxy may serve gofish under a prefix.
const root = new URL(".", location.href).href;

window.SwaggerUIBundle({
  url: `${root}openapi.json`,
  dom_id: "#docs",
  deepLinking: true,
  // The default is an online validator, and these docs must work with no internet.
  validatorUrl: null,
  requestInterceptor(request) {
    request.url = request.url.replace(`${location.origin}/api/v1/`, `${root}api/v1/`);
    return request;
  },
});
