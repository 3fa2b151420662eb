window.SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#docs",
  deepLinking: true,
  // The default is an online validator, and these docs must work with no internet.
  validatorUrl: null,
});
