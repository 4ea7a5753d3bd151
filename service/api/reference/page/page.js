// A list of 150 rows or more draws only those that it believes to be on the screen. That defeats the
// browser's search, and leaves the page blank once the introduction grows. So each tag is a list.
const byTag = (Operations, { React }) => (props) => {
  const tagged = props.specSelectors.taggedOperations();
  return [...tagged.keys()].map((key) => {
    const own = tagged.filter((_, tag) => tag === key);
    const specSelectors = { ...props.specSelectors, taggedOperations: () => own };
    return React.createElement(Operations, { ...props, key, specSelectors });
  });
};

SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  // Drawing every schema at once takes seconds.
  defaultModelsExpandDepth: 0,
  plugins: [() => ({ wrapComponents: { operations: byTag } })],
  deepLinking: true,
  displayOperationId: true,
  tryItOutEnabled: true,
  // Its default is a service on the internet.
  validatorUrl: null,
});
