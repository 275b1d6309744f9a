# zsh -f press_tab.zsh FOLDER LINE
#
# Types LINE and Tab into a zsh that has the completion scripts of FOLDER, and prints the line as it
# then stands. zsh completes only on a terminal, so zpty gives it one.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -u -D"
# This makes Enter print the line and leave, where it would otherwise run the line.
zpty -w shell 'accept-line() { print -r -- "<<${BUFFER% }>""> "; exit }; zle -N accept-line'
zpty -w shell "$2"$'\t'
zpty -r shell screen '*>> *'
print -r -- ${${screen##*<<}%%>>*}
