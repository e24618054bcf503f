-- An editing session in Neovim, which is set up by the lines that the manual gives.
local function run()
  local manual = table.concat(vim.fn.readfile(vim.env.TOP_SRCDIR .. '/docs/language-server.md'), '\n')
  assert(load(manual:match('```lua\n(.-)```')))()

  local function await(what, condition)
    assert(vim.wait(60000, condition, 5), 'waited in vain for ' .. what)
  end
  local function errors()
    return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
  end
  local function go_to(word)
    vim.fn.cursor(1, 1)
    assert(vim.fn.search(word) > 0, word)
  end

  vim.cmd.edit('Part é.td')
  await('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)

  vim.api.nvim_buf_set_lines(0, -1, -1, true, { '/* 😀 */ def SUB : Isnn<2>;' })
  await('an error', function() return #errors() == 1 end)
  assert(errors()[1].col == #'/* 😀 */ def SUB : ', vim.inspect(errors()))
  go_to('Isnn')
  vim.lsp.buf.code_action({ apply = true })
  await('the fix', function() return #errors() == 0 end)
  assert(vim.fn.getline('$') == '/* 😀 */ def SUB : Insn<2>;', vim.fn.getline('$'))

  go_to('SUB')
  vim.lsp.buf.hover()
  await('a hover', function() return #vim.api.nvim_list_wins() == 2 end)
  local shown = vim.fn.getbufline(vim.fn.winbufnr(vim.b.lsp_floating_preview), 1, '$')
  assert(vim.list_contains(shown, 'int Op = 2;'), vim.inspect(shown))

  go_to('Insn')
  vim.lsp.buf.rename('Instruction')
  await('the rename', function() return vim.fn.getline(1) == 'def ADD : Instruction<1>;' end)
  vim.lsp.buf.definition()
  await('the jump', function() return vim.fn.expand('%:t') == 'Root.td' end)
  assert(vim.fn.getline('.'):find('class Instruction<', 1, true), vim.fn.getline('.'))
end

local ok, problem = pcall(run)
io.stderr:write(ok and 'the session went well\n' or problem .. '\n')
vim.cmd(ok and 'qall!' or 'cquit!')
