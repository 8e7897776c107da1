package dev.juez.problem.generate;

import dev.juez.files.Content;
import dev.juez.generator.Generator;
import dev.juez.generator.Oracle;
import dev.juez.generator.Plan;
import dev.juez.generator.Spec;
import dev.juez.problem.program.InputValidators;
import dev.juez.problem.validate.ParallelInputs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The cases that the generator makes from the spec, less any that a validator rejects. */
final class SpecCases implements Oracle {
    private final GenerationContext context;
    private final InputValidators validators;
    private final Set<String> rejected = ConcurrentHashMap.newKeySet();

    SpecCases(GenerationContext context, InputValidators validators) {
        this.context = context;
        this.validators = validators;
    }

    /** The automatic cases, then those asked for with a condition. */
    List<SecretCase> make(Spec spec, Plan plan) throws IOException {
        var cases = new ArrayList<SecretCase>();
        if (plan.count() == 0 && plan.extras().isEmpty()) {
            return cases;
        }
        var generator = new Generator(
                spec,
                this,
                context.reference().tracer(context.progress()),
                context.problemPrograms().jobs());
        ParallelInputs.forEachInOrder(
                generator.generate(plan, context.progress()),
                each -> 0L,
                SecretCase::of,
                (each, made) -> cases.add(made));
        return cases;
    }

    /** How many different candidates were left out. */
    int rejected() {
        return rejected.size();
    }

    @Override
    public Content answer(Content input) throws IOException {
        return answer(input, GenerateWorkflow.AUTOMATIC);
    }

    @Override
    public Content answer(Content input, String caseName) throws IOException {
        var objection = validators.rejectionOf(input, Optional.empty());
        if (objection.isPresent()) {
            rejected.add(input.sha256());
            throw new Oracle.Refused(objection.get());
        }
        return context.reference().answer(input, caseName);
    }
}
