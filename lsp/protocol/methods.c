#include "lsp/protocol/methods.h"

static const method methods[] = {
    { "textDocument/codeAction", answer_code_action, ABOUT_RANGE, NEEDS_FRESH_EVALUATION },
    { "textDocument/completion", answer_completion, ABOUT_POSITION, NEEDS_ANY_EVALUATION },
    { "textDocument/definition", answer_definition, ABOUT_POSITION, NEEDS_FRESH_EVALUATION },
    { "textDocument/documentLink", answer_links, ABOUT_DOCUMENT, NEEDS_FRESH_EVALUATION },
    { "textDocument/documentSymbol", answer_document_symbols, ABOUT_DOCUMENT, NEEDS_TEXT },
    { "textDocument/foldingRange", answer_folding, ABOUT_DOCUMENT, NEEDS_TEXT },
    { "textDocument/hover", answer_hover, ABOUT_POSITION, NEEDS_FRESH_EVALUATION },
    { "textDocument/implementation", answer_implementation, ABOUT_POSITION,
      NEEDS_FRESH_EVALUATION },
    { "textDocument/inlayHint", answer_inlay_hints, ABOUT_RANGE, NEEDS_FRESH_EVALUATION },
    { "textDocument/prepareRename", answer_prepare_rename, ABOUT_POSITION, NEEDS_FRESH_EVALUATION },
    { "textDocument/references", answer_references, ABOUT_POSITION, NEEDS_FRESH_EVALUATION },
    { "textDocument/rename", answer_rename, ABOUT_POSITION, NEEDS_FRESH_EVALUATION },
    { "textDocument/semanticTokens/full", answer_semantic_tokens, ABOUT_DOCUMENT,
      NEEDS_FRESH_EVALUATION },
    { "textDocument/signatureHelp", answer_signature_help, ABOUT_POSITION, NEEDS_ANY_EVALUATION },
    { "workspace/symbol", answer_workspace_symbols, ABOUT_WORKSPACE, NEEDS_FRESH_EVALUATION },
};

static const char capabilities[] =
    "{ \"textDocumentSync\": { \"openClose\": true, \"change\": 2, \"save\": true },"
    "  \"codeActionProvider\": { \"codeActionKinds\": [\"quickfix\"] },"
    "  \"completionProvider\": { \"triggerCharacters\": [\".\", \"!\", \"\\\"\", \"/\"] },"
    "  \"definitionProvider\": true,"
    "  \"documentLinkProvider\": {},"
    "  \"documentSymbolProvider\": true,"
    "  \"foldingRangeProvider\": true,"
    "  \"hoverProvider\": true,"
    "  \"implementationProvider\": true,"
    "  \"inlayHintProvider\": true,"
    "  \"referencesProvider\": true,"
    "  \"renameProvider\": { \"prepareProvider\": true },"
    "  \"signatureHelpProvider\": { \"triggerCharacters\": [\"<\", \",\", \"(\"] },"
    "  \"workspaceSymbolProvider\": true }";

const method *find_method(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (strcmp(methods[i].name, name) == 0)
            return &methods[i];
    return NULL;
}

json_t *describe_server(const client *peer)
{
    json_t *offered = json_loads(capabilities, 0, NULL);
    json_object_set_new(offered, "positionEncoding",
                        json_pack("s", peer->unit == ENCODING_UTF8 ? "utf-8" : "utf-16"));
    json_object_set_new(offered, "semanticTokensProvider",
                        json_pack("{s:o, s:b}", "legend", semantic_token_legend(), "full", true));
    return json_pack("{s:o, s:{s:s, s:s}}", "capabilities", offered, "serverInfo", "name",
                     "tdgen-lsp", "version", td_version());
}
