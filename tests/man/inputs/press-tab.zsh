# press-tab.zsh FOLDER LINE...: types each line and a tab into a zsh that has the completions in
# FOLDER, and prints what the line became.
zmodload zsh/zpty || exit 77
export COMPLETIONS=$1 TERM=vt100
shift

zpty shell zsh -f -i
zpty -w shell 'fpath=($COMPLETIONS $fpath); autoload compinit; compinit -u -D; bindkey -e'
zpty -w shell 'keep() { print -r -- $BUFFER >>lines; BUFFER= }; zle -N keep; bindkey "^T" keep'
zpty -w shell 'PS1="rea""dy"'
zpty -r shell reply '*ready*'
for line; do
  zpty -w -n shell "$line"$'\t\C-t'
done
zpty -w shell 'print do""ne'
zpty -r shell reply '*done*'
zpty -d shell
sed 's/ $//' lines
