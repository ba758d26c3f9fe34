/** Mathematical characters, as LaTeX spells them with the package amssymb. */

/** Reads "α \alpha β \beta" as a table. */
export const pairs = (table: string): ReadonlyMap<string, string> =>
  new Map([...table.matchAll(/(\S+)\s+(\S+)/g)].map(([, from, to]) => [from, to]));

export const MATH_SYMBOLS = pairs(String.raw`
  α \alpha  β \beta  γ \gamma  δ \delta  ε \varepsilon  ϵ \epsilon  ζ \zeta  η \eta  θ \theta  ϑ \vartheta  ι \iota
  κ \kappa  λ \lambda  μ \mu  ν \nu  ξ \xi  ο o  π \pi  ρ \rho  ς \varsigma  σ \sigma  τ \tau  υ \upsilon  φ \varphi
  ϕ \phi  χ \chi  ψ \psi  ω \omega  Γ \Gamma  Δ \Delta  Θ \Theta  Λ \Lambda  Ξ \Xi  Π \Pi  Σ \Sigma  Υ \Upsilon  Φ \Phi
  Ψ \Psi  Ω \Omega  Α \mathrm{A}  Β \mathrm{B}  Ε \mathrm{E}  Ζ \mathrm{Z}  Η \mathrm{H}  Ι \mathrm{I}  Κ \mathrm{K}
  Μ \mathrm{M}  Ν \mathrm{N}  Ο \mathrm{O}  Ρ \mathrm{P}  Τ \mathrm{T}  Χ \mathrm{X}
  ℓ \ell  ℵ \aleph  ℕ \mathbb{N}  ℤ \mathbb{Z}  ℚ \mathbb{Q}  ℝ \mathbb{R}  ℂ \mathbb{C}  ∞ \infty  ∂ \partial  ∇ \nabla
  − -  ± \pm  ∓ \mp  × \times  ÷ \div  · \cdot  ⋅ \cdot  ∗ \ast  ∘ \circ  ⊕ \oplus  ⊗ \otimes  √ \surd  ∑ \sum  ∏ \prod
  ∫ \int  ≤ \le  ≥ \ge  ⩽ \leqslant  ⩾ \geqslant  ≠ \ne  ≈ \approx  ≡ \equiv  ≅ \cong  ∼ \sim  ≪ \ll  ≫ \gg  ≺ \prec
  ≻ \succ  ∝ \propto  ∣ \mid  ∥ \parallel  ∈ \in  ∉ \notin  ∋ \ni  ⊂ \subset  ⊃ \supset  ⊆ \subseteq  ⊇ \supseteq
  ⊊ \subsetneq  ⊈ \nsubseteq  ∪ \cup  ∩ \cap  ⋃ \bigcup  ⋂ \bigcap  ∖ \setminus  ∅ \emptyset  ¬ \neg  ∧ \wedge  ∨ \vee
  ⋀ \bigwedge  ⋁ \bigvee  ∀ \forall  ∃ \exists  ∄ \nexists  ⊤ \top  ⊥ \bot  ⊢ \vdash  ⊣ \dashv  ⊨ \models  ∴ \therefore
  ← \leftarrow  → \rightarrow  ↑ \uparrow  ↓ \downarrow  ↔ \leftrightarrow  ↗ \nearrow  ↘ \searrow  ↦ \mapsto
  ⇐ \Leftarrow  ⇒ \Rightarrow  ⇔ \Leftrightarrow  ⟶ \longrightarrow  ⟸ \Longleftarrow  ⟹ \Longrightarrow
  ⟺ \Longleftrightarrow  ⌈ \lceil  ⌉ \rceil  ⌊ \lfloor  ⌋ \rfloor  ⟨ \langle  ⟩ \rangle  … \ldots  ⋯ \cdots  ⋮ \vdots
  ′ '  ″ ''  ✓ \checkmark  ✔ \checkmark  ✗ \times  ✕ \times  ■ \blacksquare  ∎ \blacksquare  □ \square  ● \bullet
  ○ \circ  ★ \bigstar  △ \triangle  ▲ \blacktriangle  ▼ \blacktriangledown  ▶ \blacktriangleright  ◀ \blacktriangleleft
  ♠ \spadesuit  ♣ \clubsuit  ♥ \heartsuit  ♦ \diamondsuit`);

export const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿᵃᵇᶜᵈᵏᵐᵗˣ';
export const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐᵢⱼₖₘₙₚᵤᵥₓ';

/** What some raised or lowered characters say: "⁻¹" says "-1". */
export const onTheLine = (scripts: string): string => scripts.normalize('NFKC').replaceAll('−', '-');
