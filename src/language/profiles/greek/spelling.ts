import { headsOf, withoutAccents } from '../word-lists';

/** Elided words, which reach here without their apostrophe, and the variants that depend on the next sound. */
const FULL_FORMS = headsOf(`δε δ, τε τ θ, γε γ, κε κ χ κεν, με μ, σε ς, αρα αρ ρ ρα, αλλα αλλ, απο απ αφ, επι επ εφ,
  υπο υπ υφ, κατα κατ καθ, μετα μετ μεθ, παρα παρ, δια δι, αντι αντ ανθ, αμφι αμφ, ουδε ουδ, μηδε μηδ, ουτε ουτ ουθ,
  μητε μητ μηθ, ειτε ειτ ειθ, ωστε ωστ ωσθ, οτε οτ οθ, τοτε τοτ τοθ, ποτε ποτ ποθ, ετι ετ, ουκετι ουκετ, ινα ιν, αμα αμ,
  ενθα ενθ, ηδε ηδ, οδε οδ, τοδε τοδ, ταδε ταδ, τονδε τονδ, τηνδε τηνδ, τουδε τουδ, τησδε τησδ, τωδε τωδ, τηδε τηδ, αυτε αυτ, τωνδε τωνδ,
  ωδε ωδ, οφρα οφρ, τοφρα τοφρ, μαλα μαλ, επειτα επειτ επειθ, αυτικα αυτικ αυτιχ, ενεκα ενεκ ενεχ, ουνεκα ουνεκ,
  τουτο τουτ τουθ, ταυτα ταυτ ταυθ, παντα παντ πανθ, πολλα πολλ, εμε εμ, εστι εστ εσθ εστιν, εισι εισιν,
  ου ουκ ουχ, εκ εξ, ουτως ουτω, συν ξυν`);

/** Without accents, breathings or iota subscript, since editions and encodings differ in all three. */
export function plainGreek(spelling: string): string {
  return withoutAccents(spelling.toLowerCase()).replaceAll('ς', 'σ').replace(/σ$/, 'ς');
}

export function foldGreek(spelling: string): string {
  // Iota adscript, as in τῶι, is the same letter as the subscript of τῷ. A diaeresis or an accent marks a true iota.
  const adscript = spelling.normalize('NFD').replace(/([ηω]\p{M}*)ι(?!\p{M})/giu, '$1');
  const word = plainGreek(adscript);
  return FULL_FORMS.get(word) ?? word;
}
