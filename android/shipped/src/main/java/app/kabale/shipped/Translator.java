package app.kabale.shipped;

import com.googlecode.d2j.Method;
import com.googlecode.d2j.dex.Dex2Asm;
import com.googlecode.d2j.node.DexClassNode;
import com.googlecode.d2j.node.DexFileNode;
import com.googlecode.d2j.node.DexMethodNode;
import com.googlecode.d2j.node.insn.DexStmtNode;
import com.googlecode.d2j.node.insn.MethodStmtNode;
import com.googlecode.d2j.node.insn.Stmt2RNode;
import com.googlecode.d2j.node.insn.TypeStmtNode;
import com.googlecode.d2j.reader.DexFileReader;
import com.googlecode.d2j.reader.MultiDexFileReader;
import com.googlecode.d2j.reader.Op;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes the code of an APK as a jar, for a JVM that doesn't verify it. The arguments are the two files. */
public final class Translator {
    /** While a constructor's call is being translated, its class is named as the one that is made, this, and its own. */
    private static final String BY = "$$by$$";
    /** The low byte of a class file's major version. */
    private static final int VERSION_BYTE = 7;

    private final Map<String, ClassNode> classes = new HashMap<>();

    private Translator(Path apk) throws IOException {
        DexFileNode dex = new DexFileNode();
        MultiDexFileReader.open(Files.readAllBytes(apk)).accept(dex, DexFileReader.DONT_SANITIZE_NAMES);
        for (DexClassNode type : dex.clzs) {
            for (DexMethodNode method : Objects.requireNonNullElse(type.methods, List.<DexMethodNode>of())) {
                if (method.codeNode != null) markInheritedConstructors(method.codeNode.stmts);
            }
        }
        new Dex2Asm().convertDex(dex, name -> classes.computeIfAbsent(name, absent -> new ClassNode()));
    }

    public static void main(String[] arguments) throws IOException {
        Translator translator = new Translator(Path.of(arguments[0]));
        try (ZipFile apk = new ZipFile(arguments[0]); ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(Path.of(arguments[1])))) {
            for (ClassNode type : translator.classes.values()) {
                jar.putNextEntry(new ZipEntry(type.name + ".class"));
                jar.write(translator.classFile(type));
            }
            for (ZipEntry entry : Collections.list(apk.entries())) {
                if (!entry.getName().startsWith("META-INF/services/")) continue;
                jar.putNextEntry(new ZipEntry(entry.getName()));
                apk.getInputStream(entry).transferTo(jar);
            }
        }
    }

    /** R8 makes an object and calls a superclass's constructor on it. dex2jar would then make one of that superclass. */
    private static void markInheritedConstructors(List<DexStmtNode> statements) {
        Map<Integer, TypeStmtNode> unconstructed = new HashMap<>();
        for (ListIterator<DexStmtNode> rest = statements.listIterator(); rest.hasNext(); ) {
            switch (rest.next()) {
                case TypeStmtNode made when made.op == Op.NEW_INSTANCE -> unconstructed.put(made.a, made);
                case Stmt2RNode move when move.op.name().startsWith("MOVE_OBJECT") -> unconstructed.put(move.a, unconstructed.get(move.b));
                case MethodStmtNode call when call.method.getName().equals("<init>") -> {
                    TypeStmtNode made = unconstructed.get(call.args[0]);
                    unconstructed.values().removeIf(other -> other == made);
                    if (made != null && !made.type.equals(call.method.getOwner())) {
                        String owner = made.type.replace(";", BY) + call.method.getOwner().substring(1);
                        rest.set(new MethodStmtNode(call.op, call.args, new Method(owner, "<init>", call.method.getProto())));
                    }
                }
                default -> { }
            }
        }
    }

    private byte[] classFile(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call) mend(call, type);
            }
        }
        // For a later version ASM would need stack frames, which dex has none of. Default methods need a later one.
        type.version = Opcodes.V1_6;
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(new ClassRemapper(writer, new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return name.contains(BY) ? name.substring(0, name.indexOf(BY)) : name;
            }
        }));
        byte[] file = writer.toByteArray();
        file[VERSION_BYTE] = Opcodes.V1_8;
        return file;
    }

    private void mend(MethodInsnNode call, ClassNode caller) {
        if (call.name.equals("<init>") && call.owner.contains(BY)) call.owner = call.owner.substring(call.owner.indexOf(BY) + BY.length());
        call.itf |= isInterface(call.owner);
        // The JVM lets a class call an interface's default method only if it names that interface itself.
        boolean isInherited = !call.owner.equals(caller.name) && !caller.interfaces.contains(call.owner);
        if (call.itf && call.getOpcode() == Opcodes.INVOKESPECIAL && isInherited) caller.interfaces.add(call.owner);
    }

    private boolean isInterface(String name) {
        if (classes.containsKey(name)) return (classes.get(name).access & Opcodes.ACC_INTERFACE) != 0;
        try {
            return Class.forName(name.replace('/', '.'), false, null).isInterface();
        } catch (ClassNotFoundException androids) {
            return false;
        }
    }
}
