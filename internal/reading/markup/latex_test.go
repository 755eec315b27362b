package markup

import (
	"strings"
	"testing"

	"logictree/internal/testenv"
)

func TestLaTeXKeepsSignsAndValues(t *testing.T) {
	testenv.Program(t, "pandoc")
	got, err := LaTeX(t.Context(), `\documentclass{article}
\newcommand{\micron}{microns}
\title{A \ce{CO2} pump\thanks{Funded by a grant.}}
\abstract{It lifts water.}
\begin{document}
\section{Design}
It is 5\textmu m, 3\textpm 1 or 6 \micron{} wide at 20\textdegree C, \nicefrac{3}{4} of \unit[5]{mm}, and 4\,k\ohm.

The gap is \replaced{3}{9} mm\deleted{ and of lead}, in \fbox{steel} of \grade{3}{16}.\footnote{Or brass.} \noindent \sys lifts it.
\begin{equation}\label{eq:v} v = \sqrt{2gh} \end{equation}

\begin{algorithmic}[1] \If{$p>3$} \State close it \EndIf \end{algorithmic}
\section*{Acknowledgments} Thanks.
\end{document}`, noPictures)
	check(t, got, err, `# A CO2 pump
## Abstract
It lifts water.
## Design
It is 5μm, 3±1 or 6 microns wide at 20°C, 3/4 of 5 mm, and 4 k\ohm.
The gap is 3 mm, in steel of 3 16. \sys lifts it.
> [footnote] Or brass.
> [equation] v=√(2gh)
if p>3 then
close it
end if
---
Set apart, and never used as evidence:
## Acknowledgments
Thanks.`)
}

func TestLaTeXKeepsFloats(t *testing.T) {
	testenv.Program(t, "pandoc")
	got, err := LaTeX(t.Context(), `See Fig.~\ref{both} and Table~\ref{seals}.
\begin{figure}[h]\begin{tikzpicture}\draw (0,0)--(1,1);\end{tikzpicture}\caption{It opens at 3 kPa.}\end{figure}
\begin{figure*}\begin{subfigure}{5cm}\includegraphics{a}\caption{Left.}\end{subfigure}\caption{The rotors.}\label{both}\end{figure*}
\begin{figure}\begin{minipage}{5cm}\includegraphics{a}\caption{A nut.}\end{minipage}\includegraphics{b}\caption{A bolt.}\end{figure}
\begin{table}\caption{Seals.}\label{seals}
\resizebox{\linewidth}{!}{\begin{tabular*}{\textwidth}{@{\extracolsep{\fill}}lSc}\toprule
\multicolumn{2}{c}{\textbf{\begin{tabular}[c]{@{}c@{}}Seal\\ size\end{tabular}}} & R\&D \\ \cmidrule(lr){2-3} % a & b
\multirow{2}{*}{Flat} & 1.5\tnote{a} & \makecell{3\\4} \\[2pt]
& \cellcolor{red}2.5 & \ding{51} \\ \bottomrule
\end{tabular*}}
At 20 K.\end{table}`, noPictures)
	check(t, got, err, `See Fig. 2 and Table 1.
> [Figure 1] It opens at 3 kPa.
> [Figure 2] Left. The rotors.
> [Figure 3] A nut.
> [Figure 4] A bolt.
> [Table 1] Seals. At 20 K.
> | Seal size |  | R&D |
> | --- | --- | --- |
> | Flat | 1.5ᵃ | 3 4 |
> |  | 2.5 | ✓ |`)
}

func TestLaTeXErrorCountsOnlyThePapersLines(t *testing.T) {
	testenv.Program(t, "pandoc")
	if _, err := LaTeX(t.Context(), "One.\n\nTwo. }\nThree.", noPictures); err == nil || !strings.Contains(err.Error(), "line 3,") {
		t.Errorf("got %v", err)
	}
}
